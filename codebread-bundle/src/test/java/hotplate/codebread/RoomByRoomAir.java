package hotplate.codebread;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirSource;
import hotplate.api.fluid.AirView;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.Quantity;
import hotplate.api.fluid.QuantityReadings;
import hotplate.api.fluid.Readings;
import hotplate.codebread.rules.air.Atmosphere;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.Doorway;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Ship;
import hotplate.codebread.rules.catalog.Side;
import hotplate.codebread.rules.catalog.Spot;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/**
 * A stand-in for the air's solver, some twenty times quicker: each room is evenly mixed, and trades
 * air through its open doors and its holes. It has no wind.
 */
final class RoomByRoomAir implements Air {
  private static final int OXYGEN = 0;
  private static final int CARBON_DIOXIDE = 1;
  private static final int HEAT = 2;
  private static final int SMOKE = 3;
  private static final float SYNC_SECONDS = (float) (SYNC_STEPS * STEP_SECONDS);

  /**
   * Square metres a second, fitted to the solver: by mixing, by pressure, and through a hole's
   * cell.
   */
  private static final float MIXING = 0.5f;

  private static final float FLOW = 15;
  private static final float HOLE = 1.05f;

  private final Ship ship;
  private final float[][] rooms;
  private final boolean[] open;
  private final Map<Integer, Integer> holeCells = new TreeMap<>();
  private final Map<Integer, Disc> probes = new TreeMap<>();
  private int steps;
  private Readings readings = new Readings(0, 0, 0, 0, 0, new TreeMap<>());
  private QuantityReadings heat = QuantityReadings.NONE;
  private QuantityReadings smoke = QuantityReadings.NONE;

  private RoomByRoomAir(Ship ship) {
    this.ship = ship;
    rooms = new float[ship.rooms().size()][4];
    open = new boolean[ship.doorways().size()];
  }

  /** Opens air for one ship, and restores none. */
  static AirSource source(Ship ship) {
    return new AirSource() {
      @Override
      public Air open(AirGrid start, AirOptions options) {
        var air = new RoomByRoomAir(ship);
        int side = Atmosphere.CELLS_PER_TILE;
        for (Room room : ship.rooms()) {
          int x = room.middle().column() * side;
          int y = room.middle().row() * side;
          air.rooms[room.index()][OXYGEN] = start.oxygen(x, y);
          air.rooms[room.index()][CARBON_DIOXIDE] = start.carbonDioxide(x, y);
        }
        for (int i = 0; i < air.open.length; i++) {
          Doorway way = ship.doorways().get(i);
          air.open[i] = start.cell(way.column() * side, way.row() * side) == Cell.AIR;
        }
        return air;
      }

      @Override
      public Air restore(byte[] snapshot, AirOptions options) {
        throw new UnsupportedOperationException("use copy()");
      }
    };
  }

  RoomByRoomAir copy() {
    var copy = new RoomByRoomAir(ship);
    Arrays.setAll(copy.rooms, i -> rooms[i].clone());
    System.arraycopy(open, 0, copy.open, 0, open.length);
    copy.holeCells.putAll(holeCells);
    copy.steps = steps;
    return copy;
  }

  @Override
  public void setCell(int x, int y, Cell cell) {
    var tile = new Spot(x / Atmosphere.CELLS_PER_TILE, y / Atmosphere.CELLS_PER_TILE);
    int door = ship.deck().door(tile.column(), tile.row());
    if (door != Deck.NONE) {
      open[door] = cell == Cell.AIR;
    } else if (cell == Cell.SOLID) {
      holeCells.remove(y << 16 | x);
    } else {
      holeCells.put(y << 16 | x, roomNear(tile.x(), tile.y()));
    }
  }

  @Override
  public void add(Disc where, double oxygen, double carbonDioxide) {
    int room = roomOf(where);
    give(room, OXYGEN, oxygen);
    give(room, CARBON_DIOXIDE, carbonDioxide);
  }

  @Override
  public void add(Disc where, Quantity quantity, double amount) {
    give(roomOf(where), quantity.equals(Atmosphere.HEAT) ? HEAT : SMOKE, amount);
  }

  @Override
  public void probe(int id, Disc where) {
    probes.put(id, where);
  }

  @Override
  public boolean syncsNext() {
    return steps % SYNC_STEPS == 0;
  }

  @Override
  public void step() {
    if (steps++ % SYNC_STEPS != 0) {
      return;
    }
    for (int i = 0; i < open.length; i++) {
      if (open[i]) {
        trade(ship.doorways().get(i).roomBefore(), ship.doorways().get(i).roomAfter());
      }
    }
    for (int room : holeCells.values()) {
      for (int what = 0; what < 4; what++) {
        give(room, what, -HOLE * SYNC_SECONDS * rooms[room][what]);
      }
    }
    for (float[] room : rooms) {
      room[HEAT] *= 0.996f;
      room[SMOKE] *= 0.993f;
    }
    read();
  }

  @Override
  public Readings readings() {
    return readings;
  }

  @Override
  public QuantityReadings readings(Quantity quantity) {
    return quantity.equals(Atmosphere.HEAT) ? heat : smoke;
  }

  @Override
  public AirView view() {
    throw new UnsupportedOperationException("it has no cells to draw");
  }

  @Override
  public byte[] snapshot() {
    throw new UnsupportedOperationException("use copy()");
  }

  @Override
  public void close() {}

  private void trade(int from, int to) {
    float push = density(from) - density(to);
    int upwind = push > 0 ? from : to;
    float flow = FLOW * push / Math.max(1e-3f, density(upwind));
    for (int what = 0; what < 4; what++) {
      float moved =
          SYNC_SECONDS
              * (MIXING * (rooms[from][what] - rooms[to][what]) + flow * rooms[upwind][what]);
      give(from, what, -moved);
      give(to, what, moved);
    }
  }

  private void read() {
    var gases = new TreeMap<Integer, Readings.Sample>();
    var heats = new TreeMap<Integer, Float>();
    var smokes = new TreeMap<Integer, Float>();
    probes.forEach(
        (id, where) -> {
          float[] room = rooms[roomOf(where)];
          gases.put(id, new Readings.Sample(room[OXYGEN], room[CARBON_DIOXIDE], 0, 0));
          heats.put(id, room[HEAT]);
          smokes.put(id, room[SMOKE]);
        });
    probes.clear();
    readings = new Readings(steps, 0, 0, 0, 0, gases);
    heat = new QuantityReadings(0, 0, heats);
    smoke = new QuantityReadings(0, 0, smokes);
  }

  private float density(int room) {
    return rooms[room][OXYGEN] + rooms[room][CARBON_DIOXIDE];
  }

  private void give(int room, int what, double amount) {
    float area = ship.rooms().get(room).tiles().size();
    rooms[room][what] = (float) Math.max(0, rooms[room][what] + amount / area);
  }

  private int roomOf(Disc where) {
    return roomNear((float) where.xMetres(), (float) where.yMetres());
  }

  private int roomNear(float x, float y) {
    int room = ship.roomAt(x, y);
    for (Side side : Side.values()) {
      room = room != Deck.NONE ? room : ship.roomAt(x + side.dx(), y + side.dy());
    }
    return Math.max(0, room);
  }
}
