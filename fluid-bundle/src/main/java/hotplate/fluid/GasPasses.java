package hotplate.fluid;

import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirOptions.Advection;
import hotplate.api.fluid.solver.GasModel;
import hotplate.fluid.LiveTiles.Kind;
import hotplate.fluid.TileLayout.Small;
import hotplate.fluid.TileLayout.Strip;
import hotplate.fluid.TileLayout.Tile;
import hotplate.gpu.GpuBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The gas model: advect, solve and move, twice. */
final class GasPasses implements Model {
  // The stages of advect.glsl.
  private static final int FIRST = 0;
  private static final int REFLECTED = 1;
  private static final int SECOND = 2;

  // What a move does besides, in move.glsl; and a mode of gas-stage.comp.
  private static final int SETTLE = 1;
  private static final int DIFFUSE = 2;
  private static final int END_STEP = 4;
  private static final int ONLY_ADVECT = 8;

  private static final long PAST_ROWS = 16;

  private final Context context;
  private final Fields fields;
  private final TileLayout layout;
  private final AirOptions options;
  private final GasModel model;
  private final GpuBuffer kept;
  private final GpuBuffer pushed;
  private final GpuBuffer halfMoved;

  /**
   * Planes of padded cells: a right-hand side, the pressure, and maybe a second right-hand side.
   */
  private final GpuBuffer solution;

  private final List<Carried> carried;
  private final List<Pass> passes = new ArrayList<>();
  private final Batch step;

  private final List<Solve> solves = new ArrayList<>();

  /** Present where a step ends with the next one's first advection, to make up for that. */
  private @Nullable Batch firstAdvection;

  private boolean advectedAhead;

  /** How many passes have run when a solve has, and the plane of its right-hand side. */
  private record Solve(int end, int plane) {}

  /** A pair of further quantities, and where they are after half a step. */
  private record Carried(QuantityPair pair, GpuBuffer halfMoved) {}

  GasPasses(Context context, AirOptions options, List<QuantityPair> pairs) {
    this.context = context;
    this.options = options;
    fields = context.fields();
    layout = context.layout();
    model = GasModel.of(options.stepping());
    kept = context.pairs();
    pushed = context.pairs();
    halfMoved = context.pairs();
    // The strips that move the gases read a few rows past the pressure.
    long pastCells =
        layout.small().isPresent()
            ? context.flags().paddedCount()
            : PAST_ROWS * context.flags().pitch() + layout.move().columns();
    solution = context.resources().buffer(4 * (2L * context.flags().paddedCount() + pastCells));
    carried = pairs.stream().map(pair -> new Carried(pair, context.pairs())).toList();
    switch (options.stepping()) {
      case REFLECTION -> layout.small().ifPresentOrElse(this::reflectSmall, this::reflect);
      case PROJECTION -> project();
      case STEADY_WIND -> blowSteadily();
    }
    // With quantities, a small grid's first pass settles the wind, which a renderer reads.
    boolean settles = firstAdvection != null && !carried.isEmpty();
    Batch.Order order = settles ? Batch.Order.AFTER_RENDERER : Batch.Order.PLAIN;
    step = context.newBatch().record(passes, order);
  }

  private void reflect() {
    Pass solve = solver();
    advect(FIRST, fields.gases());
    solve(solve);
    move(pushed, fields.gases(), halfMoved, SETTLE, List.of());
    carryHalfway();
    advect(REFLECTED, halfMoved);
    solve(solve);
    move(pushed, halfMoved, fields.gases(), SETTLE | DIFFUSE | END_STEP, List.of());
    carryToTheEnd();
  }

  /** A dispatch a stage. The second ends with the next step's first advection. */
  private void reflectSmall(Small small) {
    Kernel kernel = compile("gas-stage", small.move(), small.solve(), List.of());
    GpuBuffer gases = fields.gases();
    Pass onlyAdvect = stage(kernel, fields.wind(), kept, gases, gases, ONLY_ADVECT);
    firstAdvection = context.batchOf(List.of(onlyAdvect));
    passes.add(stage(kernel, kept, pushed, gases, halfMoved, carried.isEmpty() ? 0 : SETTLE));
    solves.add(new Solve(passes.size(), 0));
    carryHalfway();
    passes.add(stage(kernel, pushed, kept, halfMoved, gases, SETTLE | DIFFUSE | END_STEP));
    solves.add(new Solve(passes.size(), 2));
    carryToTheEnd();
  }

  private Pass stage(
      Kernel kernel, GpuBuffer wind, GpuBuffer advected, GpuBuffer from, GpuBuffer to, int mode) {
    GpuBuffer[] buffers = {
      fields.flags(), advected, wind, solution, from, fields.inflows(), fields.wind(), to
    };
    Pass.Groups groups = Pass.Groups.covering(context.flags(), Small.WIDTH, Small.HEIGHT);
    return new Pass(kernel, context.kernels().bind(buffers), groups, mode);
  }

  private void project() {
    advect(FIRST, fields.gases());
    advect(SECOND, fields.gases());
    solve(solver());
    move(pushed, fields.gases(), halfMoved, SETTLE, List.of());
    move(pushed, halfMoved, fields.gases(), DIFFUSE | END_STEP, List.of());
    carryHalfway();
    carryToTheEnd();
  }

  private void blowSteadily() {
    move(fields.wind(), fields.gases(), halfMoved, 0, List.of());
    move(fields.wind(), halfMoved, fields.gases(), END_STEP, List.of());
    carryHalfway();
    carryToTheEnd();
  }

  private void carryHalfway() {
    for (Carried each : carried) {
      move(fields.wind(), each.pair().densities(), each.halfMoved(), 0, List.of(1));
    }
  }

  private void carryToTheEnd() {
    for (Carried each : carried) {
      List<Number> constants = after(1, each.pair().rates());
      move(fields.wind(), each.halfMoved(), each.pair().densities(), DIFFUSE | END_STEP, constants);
    }
  }

  private void advect(int stage, GpuBuffer gases) {
    long set = context.bind(fields.wind(), gases, kept, pushed, solution);
    addStrips("gas-advect", layout.advect(), set, List.of(stage));
  }

  private Pass solver() {
    Tile tile = layout.solve();
    int overlap = 4 * model.sweeps();
    return new Pass(
        compile("gas-solve", tile, tile, List.of()),
        context.bind(pushed, solution),
        context.tiles().cover(tile.columns() - overlap, tile.rows() - overlap, Kind.LIST),
        0);
  }

  private void solve(Pass solver) {
    passes.add(solver);
    solves.add(new Solve(passes.size(), 0));
  }

  /** {@code more} are the constants for further quantities. */
  private void move(GpuBuffer wind, GpuBuffer from, GpuBuffer to, int tasks, List<Number> more) {
    GpuBuffer settled = (tasks & SETTLE) != 0 ? fields.wind() : kept;
    long set = context.bind(wind, solution, from, fields.inflows(), settled, to);
    addStrips("gas-move", layout.move(), set, after(tasks, more));
  }

  private void addStrips(String name, Strip strip, long set, List<Number> own) {
    Tile round = new Tile(strip.columns(), strip.run(), strip.run(), strip.columns());
    Pass.Groups groups = context.tiles().cover(strip.ownedColumns(), strip.ownedRows(), Kind.LIST);
    passes.add(new Pass(compile(name, round, round, own), set, groups, strip.ownedRows()));
  }

  private static List<Number> after(Number first, List<Number> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toList();
  }

  /** Gives the constants of gas.glsl, and then the kernel's own. */
  private Kernel compile(String name, Tile tile, Tile solved, List<Number> own) {
    Stream<Number> common =
        Stream.of(
            model.sweeps(),
            model.relaxation(),
            model.stiffness(),
            model.coupling(),
            GasModel.SWEEP_CELLS,
            GasModel.SOUND_SPEED,
            GasModel.BREACH_SPEED,
            GasModel.DRAG_FACTOR,
            GasModel.DIFFUSION,
            GasModel.EPSILON,
            options.advection() == Advection.MACCORMACK ? 1 : 0,
            solved.columns(),
            solved.rows(),
            solved.run());
    return context
        .kernels()
        .compile(name, tile, Stream.concat(common, own.stream()).toArray(Number[]::new));
  }

  private static float withoutFaceCount(float source) {
    return Float.intBitsToFloat(Float.floatToRawIntBits(source) & ~7);
  }

  @Override
  public void step(Consumer<Batch> run) {
    catchUp(run);
    run.accept(step);
  }

  private void catchUp(Consumer<Batch> run) {
    if (firstAdvection != null && !advectedAhead) {
      run.accept(firstAdvection);
    }
    advectedAhead = true;
  }

  @Override
  public void disturbed() {
    advectedAhead = false;
  }

  @Override
  public float windLimit() {
    return GasModel.SOUND_SPEED;
  }

  @Override
  public double stepAndResidual() {
    Flags flags = context.flags();
    double worst = 0;
    int done = 0;
    catchUp(Batch::queue);
    for (Solve solve : solves) {
      context.runNow(passes.subList(done, solve.end()));
      done = solve.end();
      float[] planes = context.resources().floats(solution);
      worst =
          Math.max(
              worst,
              Residual.of(
                  flags,
                  at -> withoutFaceCount(planes[solve.plane() * flags.paddedCount() + at]),
                  at -> planes[flags.paddedCount() + at],
                  1 / model.coupling(),
                  Flags.INNER));
    }
    context.runNow(passes.subList(done, passes.size()));
    return worst;
  }
}
