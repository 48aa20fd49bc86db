package hotplate.fluid;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirView;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.solver.Inflow;
import hotplate.api.fluid.solver.Measurement;
import hotplate.api.fluid.solver.Solver;
import hotplate.fluid.Edits.Target;
import hotplate.gpu.Device;
import hotplate.gpu.Timestamps;
import hotplate.gpu.VulkanException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.lwjgl.vulkan.VkCommandBuffer;

/** One simulation on the device. Its step is recorded once. */
final class VulkanSolver implements Solver {
  private final Resources resources;
  private final Kernels kernels;
  private final Submissions submissions;
  private final Flags flags;
  private final LiveTiles tiles;
  private final Fields fields;
  private final Model model;
  private final Meter meter;
  private final EditUploader uploader;
  private final VkCommandBuffer step;

  /** Its cells are always current, and the rest after {@link #read}. */
  private final AirGrid grid;

  private List<Inflow> inflows = List.of();

  static VulkanSolver open(Device device, AirGrid start, AirOptions options, TileLayout layout) {
    Resources resources = new Resources(device);
    try {
      return new VulkanSolver(resources, start, options, layout);
    } catch (RuntimeException | OutOfMemoryError e) {
      resources.close();
      if (e instanceof OutOfMemoryError
          || (e instanceof VulkanException failure && failure.outOfMemory())) {
        throw Limits.tooLarge(device.adapter().name(), start.width(), start.height());
      }
      throw e;
    }
  }

  private VulkanSolver(Resources resources, AirGrid start, AirOptions options, TileLayout layout) {
    this.resources = resources;
    grid = start;
    flags = new Flags(grid.width(), grid.cells());
    tiles = new LiveTiles(flags, layout.skipsDeadTiles());
    fields = Fields.allocate(resources, flags.count(), tiles.capacity());
    kernels = new Kernels(resources, grid.width(), grid.height());
    submissions = new Submissions(resources);
    model =
        switch (options.model()) {
          case GAS -> new GasPasses(resources, kernels, fields, flags, tiles, options, layout);
          case CLASSIC ->
              new ClassicPasses(resources, kernels, fields, flags, tiles, options, layout);
        };
    meter = new Meter(resources, kernels, submissions, fields, flags.count());
    uploader = new EditUploader(resources, kernels, submissions, fields, model);
    step = submissions.allocate();
    Submissions.record(step, () -> kernels.record(step, model.passes()));
    upload();
  }

  /** Zeroes every buffer on the device, and fills in the grid. Nothing may be waiting to run. */
  private void upload() {
    Edits edits = new Edits();
    IntConsumer wake = word -> edits.set(Target.LIVE, word, 1);
    float[] wind = grid.wind();
    for (int cell = 0; cell < flags.count(); cell++) {
      tiles.notice(cell, wake);
      for (int axis = 0; axis < 2; axis++) {
        float limit = flags.has(cell, Flags.OPEN << axis) ? model.windLimit() : 0;
        wind[2 * cell + axis] = Math.max(-limit, Math.min(limit, wind[2 * cell + axis])) + 0f;
      }
    }
    resources.device().runOnce(resources::clear);
    resources.upload(fields.flags(), bytes -> bytes.asShortBuffer().put(flags.bits()));
    resources.upload(fields.cells(), bytes -> bytes.put(grid.cells()));
    resources.upload(fields.gases(), bytes -> bytes.asFloatBuffer().put(grid.gases()));
    resources.upload(fields.wind(), bytes -> bytes.asFloatBuffer().put(wind));
    uploader.send(edits);
    model.start();
  }

  @Override
  public void step() {
    submissions.add(step);
  }

  @Override
  public double stepAndResidual() {
    submissions.flush();
    return model.runAndResidual(
        passes -> resources.device().runOnce(commands -> kernels.record(commands, passes)));
  }

  @Override
  public void finish() {
    submissions.finish();
  }

  @Override
  public void measure(List<int[]> probes) {
    meter.begin(probes);
  }

  @Override
  public Measurement measurement() {
    return meter.collect();
  }

  @Override
  public void update(SortedMap<Integer, Cell> cells, List<Inflow> newInflows) {
    Edits edits = new Edits();
    BitSet reflagged = new BitSet();
    cells.forEach((index, cell) -> grid.cells()[index] = cell.code());
    for (int index : cells.keySet()) {
      edits.set(Target.CELLS, index / 4, flags.cellWord(index));
      reflagged.set(index);
      IntStream.range(0, 4)
          .map(face -> flags.neighbour(index, face))
          .filter(cell -> cell >= 0)
          .forEach(reflagged::set);
    }
    reflagged.stream().forEach(cell -> refresh(cell, edits));
    if (!cells.isEmpty()) {
      model.cellsChanged(edits);
    }
    for (Inflow old : inflows) {
      flags.setInflow(old.cell(), false);
      reflagged.set(old.cell());
    }
    inflows = newInflows;
    for (Inflow inflow : inflows) {
      flags.setInflow(inflow.cell(), true);
      reflagged.set(inflow.cell());
      edits.set(Target.INFLOWS, 2 * inflow.cell(), Float.floatToIntBits(inflow.oxygen()));
      edits.set(
          Target.INFLOWS, 2 * inflow.cell() + 1, Float.floatToIntBits(inflow.carbonDioxide()));
    }
    reflagged.stream().forEach(cell -> edits.set(Target.FLAGS, cell / 2, flags.flagWord(cell)));
    uploader.send(edits);
  }

  private void refresh(int cell, Edits edits) {
    flags.refresh(cell);
    tiles.notice(cell, word -> edits.set(Target.LIVE, word, 1));
    for (int axis = 0; axis < 2; axis++) {
      if (!flags.has(cell, Flags.OPEN << axis)) {
        edits.set(Target.WIND, 2 * cell + axis, 0);
      }
    }
  }

  /** Adding 0 turns -0 into 0, so that equal air has equal bytes. */
  @Override
  public AirGrid read() {
    submissions.flush();
    resources.download(fields.gases(), bytes -> bytes.asFloatBuffer().get(grid.gases()));
    resources.download(fields.wind(), bytes -> bytes.asFloatBuffer().get(grid.wind()));
    for (int at = 0; at < grid.wind().length; at++) {
      grid.gases()[at] += 0f;
      grid.wind()[at] += 0f;
    }
    return grid;
  }

  /** Keeps every pipeline and device buffer, so that a renderer's view of them stays valid. */
  @Override
  public boolean load(AirGrid state) {
    if (state.width() != grid.width() || state.height() != grid.height()) {
      return false;
    }
    submissions.finish();
    inflows.forEach(inflow -> flags.setInflow(inflow.cell(), false));
    inflows = List.of();
    System.arraycopy(state.gases(), 0, grid.gases(), 0, grid.gases().length);
    System.arraycopy(state.wind(), 0, grid.wind(), 0, grid.wind().length);
    if (!Arrays.equals(state.cells(), grid.cells())) {
      System.arraycopy(state.cells(), 0, grid.cells(), 0, grid.cells().length);
      IntStream.range(0, flags.count()).forEach(flags::refresh);
      // These edits are not sent: the upload writes everything.
      model.cellsChanged(new Edits());
    }
    tiles.clear();
    upload();
    return true;
  }

  @Override
  public AirView view() {
    submissions.flush();
    return new AirView.OnDevice(
        grid.width(),
        grid.height(),
        fields.gases().handle(),
        fields.wind().handle(),
        fields.cells().handle());
  }

  @Override
  public Map<String, Double> profile() {
    submissions.flush();
    List<Pass> passes = model.passes();
    Map<String, Double> millis = new LinkedHashMap<>();
    try (Timestamps stamps = resources.device().createTimestamps(passes.size() + 1)) {
      resources
          .device()
          .runOnce(
              commands -> {
                stamps.reset(commands);
                stamps.write(commands, 0);
                for (int at = 0; at < passes.size(); at++) {
                  kernels.record(commands, passes.subList(at, at + 1));
                  stamps.write(commands, at + 1);
                }
              });
      for (int at = 0; at < passes.size(); at++) {
        millis.merge(passes.get(at).kernel().name(), stamps.millisBetween(at, at + 1), Double::sum);
      }
    }
    return millis;
  }

  @Override
  public void close() {
    resources.close();
  }
}
