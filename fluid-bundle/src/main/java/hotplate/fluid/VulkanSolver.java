package hotplate.fluid;

import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.AirView;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Quantity;
import hotplate.api.fluid.QuantityView;
import hotplate.api.fluid.Readings.Sample;
import hotplate.api.fluid.solver.CarryingSolver;
import hotplate.api.fluid.solver.Inflow;
import hotplate.api.fluid.solver.Measurement;
import hotplate.api.fluid.solver.Push;
import hotplate.api.fluid.solver.QuantityInflow;
import hotplate.api.fluid.solver.QuantityMeasurement;
import hotplate.api.problem.ProblemException;
import hotplate.fluid.Edits.Target;
import hotplate.gpu.Device;
import hotplate.gpu.DeviceLostException;
import hotplate.gpu.GpuBuffer;
import hotplate.gpu.Timestamps;
import hotplate.gpu.VulkanException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One simulation on the device. Its step is recorded once. */
final class VulkanSolver implements CarryingSolver {
  private static final int MOST_PAIRS = AirSetup.MAX_QUANTITIES / 2;

  private final Context context;
  private final Resources resources;
  private final Submissions submissions;
  private final Flags flags;
  private final LiveTiles tiles;
  private final Fields fields;
  private final AirSetup setup;
  private final List<QuantityPair> pairs;
  private final Model model;
  private final Meter meter;
  private final List<Meter> pairMeters;

  /** What a sync changes. */
  private final EditList changes;

  /** What ends each step: the pushes, and the inflows of the further quantities. */
  private final EditList additions;

  /** Its cells are always current, and the rest after {@link #read}. */
  private final AirGrid grid;

  private List<Inflow> inflows = List.of();
  private boolean pushing;

  /** Throws {@link ProblemException} if the device has no room, or cannot make a kernel. */
  static VulkanSolver open(Device device, AirGrid start, AirSetup setup, TileLayout layout) {
    Resources resources = new Resources(device);
    try {
      return new VulkanSolver(resources, start, setup, layout);
    } catch (RuntimeException | OutOfMemoryError e) {
      resources.close();
      String name = device.adapter().name();
      if (e instanceof OutOfMemoryError
          || (e instanceof VulkanException failure && failure.outOfMemory())) {
        throw Limits.tooLarge(name, start.width(), start.height());
      }
      if (e instanceof VulkanException && !(e instanceof DeviceLostException)) {
        throw new ProblemException(
            name + " cannot run the air's kernels: " + e.getMessage(), "play with --fluid cpu");
      }
      throw e;
    }
  }

  private VulkanSolver(Resources resources, AirGrid start, AirSetup setup, TileLayout layout) {
    this.resources = resources;
    this.setup = setup;
    grid = start;
    flags = new Flags(grid.width(), grid.cells());
    tiles = new LiveTiles(flags, layout.skipsDeadTiles());
    fields = Fields.allocate(resources, flags.count(), tiles.capacity());
    Kernels kernels = new Kernels(resources, grid.width(), grid.height(), layout.plain());
    submissions = new Submissions(resources);
    context = new Context(resources, kernels, submissions, fields, flags, tiles, layout);
    pairs = QuantityPair.of(setup.quantities(), context);
    model =
        switch (setup.options().model()) {
          case GAS -> new GasPasses(context, setup.options(), pairs);
          case CLASSIC -> new ClassicPasses(context, setup, pairs);
        };
    Kernel measure = kernels.compilePlain("measure");
    meter = new Meter(context, measure, fields.gases());
    pairMeters = pairs.stream().map(pair -> new Meter(context, measure, pair.densities())).toList();
    changes =
        new EditList(
            context,
            kernels.compilePlain("edit"),
            fields.cells(),
            fields.wind(),
            fields.inflows(),
            model.regions().orElse(fields.live()));
    GpuBuffer[] driven = new GpuBuffer[1 + MOST_PAIRS];
    Arrays.setAll(
        driven, at -> at > 0 && at <= pairs.size() ? pairs.get(at - 1).densities() : fields.wind());
    additions = new EditList(context, kernels.compilePlain("drive", model.windLimit()), driven);
    upload();
  }

  /** Zeroes every buffer on the device, and fills in the grid. Nothing may be waiting to run. */
  private void upload() {
    Edits edits = new Edits();
    float[] wind = grid.wind();
    for (int cell = 0; cell < flags.count(); cell++) {
      tiles.notice(cell, edits);
      for (int axis = 0; axis < 2; axis++) {
        float limit = flags.has(cell, Flags.OPEN << axis) ? model.windLimit() : 0;
        wind[2 * cell + axis] = Math.max(-limit, Math.min(limit, wind[2 * cell + axis])) + 0f;
      }
    }
    // A quantity decays in a solid cell too.
    for (Quantity quantity : setup.quantities()) {
      float[] densities = grid.densities(quantity);
      IntStream.range(0, densities.length)
          .filter(cell -> densities[cell] != 0)
          .forEach(cell -> tiles.wake(cell, edits));
    }
    resources.device().runOnce(resources::clear);
    resources.upload(fields.flags(), bytes -> bytes.asShortBuffer().put(flags.bits()));
    resources.upload(fields.cells(), bytes -> bytes.put(grid.cells()));
    resources.upload(fields.gases(), bytes -> bytes.asFloatBuffer().put(grid.gases()));
    resources.upload(fields.wind(), bytes -> bytes.asFloatBuffer().put(wind));
    pairs.forEach(pair -> pair.upload(resources, grid));
    send(edits);
    model.start();
    model.disturbed();
  }

  private void send(Edits edits) {
    changes.set(edits);
    changes.apply();
  }

  @Override
  public void step() {
    model.step(Batch::queue);
    endStep();
  }

  private void endStep() {
    additions.apply();
    if (pushing) {
      model.disturbed();
    }
  }

  @Override
  public double stepAndResidual() {
    double residual = model.stepAndResidual();
    endStep();
    finish();
    return residual;
  }

  @Override
  public int iterations() {
    return model.iterations();
  }

  @Override
  public void finish() {
    submissions.finish();
  }

  @Override
  public void measure(List<int[]> probes) {
    meter.begin(probes);
    pairMeters.forEach(each -> each.begin(probes));
    submissions.flush();
  }

  @Override
  public Measurement measurement() {
    return meter.collect();
  }

  @Override
  public List<QuantityMeasurement> quantityMeasurements() {
    return pairMeters.stream()
        .map(Meter::collect)
        .flatMap(
            both ->
                Stream.of(
                    new QuantityMeasurement(
                        both.oxygen(),
                        both.ventedOxygen(),
                        both.samples().stream().map(Sample::oxygen).toList()),
                    new QuantityMeasurement(
                        both.carbonDioxide(),
                        both.ventedCarbonDioxide(),
                        both.samples().stream().map(Sample::carbonDioxide).toList())))
        .limit(setup.quantities().size())
        .toList();
  }

  @Override
  public void drive(List<Push> pushes, List<QuantityInflow> quantityInflows) {
    Edits edits = new Edits();
    pushing = !pushes.isEmpty() && setup.options().stepping() != AirOptions.Stepping.STEADY_WIND;
    if (pushing) {
      for (Push push : pushes) {
        edits.add(0, 2 * push.cell(), push.windX());
        edits.add(0, 2 * push.cell() + 1, push.windY());
      }
    }
    for (QuantityInflow each : quantityInflows) {
      edits.add(1 + each.quantity() / 2, 2 * each.cell() + each.quantity() % 2, each.density());
    }
    additions.set(edits);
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
      model.disturbed();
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
    send(edits);
  }

  private void refresh(int cell, Edits edits) {
    flags.refresh(cell);
    tiles.notice(cell, edits);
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
    pairs.forEach(pair -> pair.download(resources, grid));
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
    drive(List.of(), List.of());
    for (Quantity quantity : setup.quantities()) {
      System.arraycopy(state.densities(quantity), 0, grid.densities(quantity), 0, flags.count());
    }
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
  public QuantityView view(int quantity) {
    submissions.flush();
    return new QuantityView.OnDevice(pairs.get(quantity / 2).densities().handle(), quantity % 2, 2);
  }

  @Override
  public Map<String, Double> profile() {
    submissions.flush();
    Map<String, Double> millis = new LinkedHashMap<>();
    model.step(batch -> time(batch.passes(), millis));
    endStep();
    finish();
    return millis;
  }

  private void time(List<Pass> passes, Map<String, Double> millis) {
    try (Timestamps stamps = resources.device().createTimestamps(passes.size() + 1)) {
      resources
          .device()
          .runOnce(
              commands -> {
                stamps.reset(commands);
                stamps.write(commands, 0);
                for (int at = 0; at < passes.size(); at++) {
                  context.kernels().record(commands, passes.subList(at, at + 1));
                  stamps.write(commands, at + 1);
                }
              });
      for (int at = 0; at < passes.size(); at++) {
        millis.merge(passes.get(at).kernel().name(), stamps.millisBetween(at, at + 1), Double::sum);
      }
    }
  }

  @Override
  public void close() {
    resources.close();
  }
}
