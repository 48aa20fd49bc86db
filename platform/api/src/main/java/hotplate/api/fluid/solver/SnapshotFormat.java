package hotplate.api.fluid.solver;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.Quantity;
import hotplate.api.fluid.solver.AirState.Fan;
import hotplate.api.fluid.solver.AirState.QuantitySource;
import hotplate.api.fluid.solver.AirState.Sent;
import hotplate.api.fluid.solver.AirState.Source;
import hotplate.api.fluid.solver.AirState.Unsent;
import hotplate.api.problem.ProblemException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;

/**
 * The bytes of a snapshot: little-endian, in the order of {@link #write}, ending in a checksum.
 * Version 2 adds the quantities and fans at the end. An air with neither is written as version 1.
 */
final class SnapshotFormat {
  private static final int MAGIC = 'H' | 'A' << 8 | 'I' << 16 | 'R' << 24;
  private static final int VERSION = 2;
  private static final int FIXED_BYTES = 4 * 4 + 8 + 6 * 4 + 4;
  private static final int CELL_BYTES = 1 + 4 * 4;
  private static final int DISC_BYTES = 3 * 8;

  /** Far above any density or wind that sources can make, and far below what overflows a step. */
  private static final float LARGEST = 1e30f;

  private SnapshotFormat() {}

  static byte[] write(AirState state) {
    AirGrid grid = state.grid();
    Unsent unsent = state.unsent();
    byte[] delivered = state.delivered().toBytes();
    byte[] undelivered = state.undelivered().toBytes();
    int added = addedBytes(state);
    int size =
        FIXED_BYTES
            + added
            + grid.cells().length * CELL_BYTES
            + delivered.length
            + undelivered.length
            + state.sent().inflows().size() * 12
            + unsent.cells().size() * 5
            + unsent.sources().size() * (DISC_BYTES + 16)
            + unsent.probes().size() * (4 + DISC_BYTES);
    ByteBuffer out = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    out.putInt(MAGIC).putInt(added == 0 ? 1 : VERSION).putInt(grid.width()).putInt(grid.height());
    out.putLong(state.steps());
    out.asFloatBuffer().put(grid.gases()).put(grid.wind());
    out.position(out.position() + 16 * grid.cells().length).put(grid.cells());
    out.putInt(delivered.length).put(delivered).putInt(undelivered.length).put(undelivered);
    out.putInt(state.sent().inflows().size());
    for (Inflow inflow : state.sent().inflows()) {
      out.putInt(inflow.cell()).putFloat(inflow.oxygen()).putFloat(inflow.carbonDioxide());
    }
    out.putInt(unsent.cells().size());
    unsent.cells().forEach((index, cell) -> out.putInt(index).put(cell.code()));
    out.putInt(unsent.sources().size());
    for (Source source : unsent.sources()) {
      putDisc(out, source.where());
      out.putDouble(source.oxygen()).putDouble(source.carbonDioxide());
    }
    out.putInt(unsent.probes().size());
    unsent.probes().forEach((id, where) -> putDisc(out.putInt(id), where));
    if (added > 0) {
      writeQuantitiesAndFans(out, state);
    }
    return out.putInt(checksum(out.array())).array();
  }

  /** The size of what version 2 adds, or 0 if there is nothing to add. */
  private static int addedBytes(AirState state) {
    int size =
        12 * (state.sent().quantityInflows().size() + state.sent().pushes().size())
            + state.unsent().quantitySources().size() * (DISC_BYTES + 12)
            + state.unsent().fans().size() * (DISC_BYTES + 16);
    for (Quantity quantity : state.quantities()) {
      size += 1 + quantity.name().length() + 4 * state.grid().cells().length;
    }
    return size == 0 ? 0 : size + 5 * 4;
  }

  private static void writeQuantitiesAndFans(ByteBuffer out, AirState state) {
    out.putInt(state.quantities().size());
    for (Quantity quantity : state.quantities()) {
      float[] densities = state.grid().densities(quantity);
      AllReadings.putName(out, quantity.name()).asFloatBuffer().put(densities);
      out.position(out.position() + 4 * densities.length);
    }
    out.putInt(state.sent().quantityInflows().size());
    for (QuantityInflow inflow : state.sent().quantityInflows()) {
      out.putInt(inflow.quantity()).putInt(inflow.cell()).putFloat(inflow.density());
    }
    out.putInt(state.sent().pushes().size());
    for (Push push : state.sent().pushes()) {
      out.putInt(push.cell()).putFloat(push.windX()).putFloat(push.windY());
    }
    out.putInt(state.unsent().quantitySources().size());
    for (QuantitySource source : state.unsent().quantitySources()) {
      putDisc(out, source.where());
      out.putInt(source.quantity()).putDouble(source.amount());
    }
    out.putInt(state.unsent().fans().size());
    for (Fan fan : state.unsent().fans()) {
      putDisc(out, fan.where());
      out.putDouble(fan.windX()).putDouble(fan.windY());
    }
  }

  static AirState read(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    require(bytes.length >= FIXED_BYTES && in.getInt() == MAGIC);
    int version = in.getInt();
    if (version > VERSION) {
      throw new ProblemException(
          "the stored air has format " + version + ", and this Hotplate reads up to " + VERSION,
          "update Hotplate");
    }
    require(in.getInt(bytes.length - 4) == checksum(bytes));
    try {
      return readFields(in, version);
    } catch (BufferUnderflowException | IllegalArgumentException e) {
      throw damaged();
    }
  }

  private static AirState readFields(ByteBuffer in, int version) {
    int width = in.getInt();
    int height = in.getInt();
    long steps = in.getLong();
    require(steps >= 0 && (long) width * height <= in.remaining() / CELL_BYTES);
    AirGrid grid = new AirGrid(width, height);
    int count = grid.cells().length;
    in.asFloatBuffer().get(grid.gases()).get(grid.wind());
    in.position(in.position() + 16 * count).get(grid.cells());
    for (byte code : grid.cells()) {
      require(code >= 0 && code <= Cell.SPACE.code());
    }
    for (int at = 0; at < 2 * count; at++) {
      require(grid.gases()[at] >= 0 && tame(grid.gases()[at]) && tame(grid.wind()[at]));
    }
    AllReadings delivered = readings(in);
    AllReadings undelivered = readings(in);
    List<Inflow> inflows = new ArrayList<>();
    for (int left = in.getInt(); left > 0; left--) {
      Inflow inflow = new Inflow(index(in, count), in.getFloat(), in.getFloat());
      require(grid.cells()[inflow.cell()] == Cell.AIR.code());
      require(tame(inflow.oxygen()) && tame(inflow.carbonDioxide()));
      inflows.add(inflow);
    }
    Unsent unsent = new Unsent();
    for (int left = in.getInt(); left > 0; left--) {
      unsent.cells().put(index(in, count), Cell.of(in.get()));
    }
    for (int left = in.getInt(); left > 0; left--) {
      unsent.sources().add(new Source(disc(in), amount(in), amount(in)));
    }
    for (int left = in.getInt(); left > 0; left--) {
      unsent.probes().put(in.getInt(), disc(in));
    }
    var sent = new Sent(inflows, new ArrayList<>(), new ArrayList<>());
    var state = new AirState(grid, new ArrayList<>(), steps, delivered, undelivered, sent, unsent);
    if (version > 1) {
      readQuantities(in, state);
      readQuantitySourcesAndFans(in, state);
    }
    return state;
  }

  private static void readQuantities(ByteBuffer in, AirState state) {
    for (int left = index(in, AirSetup.MAX_QUANTITIES + 1); left > 0; left--) {
      Quantity quantity = AllReadings.getName(in);
      require(!state.quantities().contains(quantity));
      state.quantities().add(quantity);
      float[] densities = state.grid().densities(quantity);
      in.asFloatBuffer().get(densities);
      in.position(in.position() + 4 * densities.length);
      for (float density : densities) {
        require(density >= 0 && tame(density));
      }
    }
  }

  private static void readQuantitySourcesAndFans(ByteBuffer in, AirState state) {
    byte[] cells = state.grid().cells();
    int width = state.grid().width();
    int quantities = state.quantities().size();
    byte air = Cell.AIR.code();
    for (int left = in.getInt(); left > 0; left--) {
      var inflow =
          new QuantityInflow(index(in, quantities), index(in, cells.length), in.getFloat());
      require(cells[inflow.cell()] == air && tame(inflow.density()));
      state.sent().quantityInflows().add(inflow);
    }
    for (int left = in.getInt(); left > 0; left--) {
      int cell = index(in, cells.length);
      var push = new Push(cell, in.getFloat(), in.getFloat());
      require(cells[cell] == air && tame(push.windX()) && tame(push.windY()));
      require(push.windX() == 0 || (cell % width > 0 && cells[cell - 1] == air));
      require(push.windY() == 0 || (cell >= width && cells[cell - width] == air));
      state.sent().pushes().add(push);
    }
    for (int left = in.getInt(); left > 0; left--) {
      var source = new QuantitySource(disc(in), index(in, quantities), amount(in));
      state.unsent().quantitySources().add(source);
    }
    for (int left = in.getInt(); left > 0; left--) {
      state.unsent().fans().add(new Fan(disc(in), amount(in), amount(in)));
    }
  }

  private static boolean tame(float number) {
    return Math.abs(number) <= LARGEST;
  }

  private static AllReadings readings(ByteBuffer in) {
    byte[] bytes = new byte[index(in, in.remaining())];
    in.get(bytes);
    return AllReadings.fromBytes(bytes);
  }

  private static int index(ByteBuffer in, int limit) {
    int index = in.getInt();
    require(index >= 0 && index < limit);
    return index;
  }

  private static double amount(ByteBuffer in) {
    double amount = in.getDouble();
    require(Math.abs(amount) <= Air.MAX_AMOUNT);
    return amount;
  }

  private static void putDisc(ByteBuffer out, Disc disc) {
    out.putDouble(disc.xMetres()).putDouble(disc.yMetres()).putDouble(disc.radiusMetres());
  }

  private static Disc disc(ByteBuffer in) {
    return new Disc(in.getDouble(), in.getDouble(), in.getDouble());
  }

  private static int checksum(byte[] bytes) {
    CRC32C sum = new CRC32C();
    sum.update(bytes, 0, bytes.length - 4);
    return (int) sum.getValue();
  }

  private static void require(boolean sound) {
    if (!sound) {
      throw damaged();
    }
  }

  private static ProblemException damaged() {
    return new ProblemException("the stored air is damaged", "load an earlier save");
  }
}
