package hotplate.fluid;

import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirOptions.Advection;
import hotplate.api.fluid.AirOptions.Stepping;
import hotplate.api.fluid.solver.GasModel;
import hotplate.gpu.GpuBuffer;
import java.util.List;
import java.util.function.Consumer;

/** The gas model: advect, solve and move, twice. */
final class GasPasses implements Model {
  // The stages of gas-advect.comp.
  private static final int FIRST = 0;
  private static final int REFLECTED = 1;
  private static final int SECOND = 2;

  // The modes of gas-move.comp.
  private static final int SETTLE = 1;
  private static final int DIFFUSE = 2;
  private static final int END_STEP = 4;

  private final Resources resources;
  private final Kernels kernels;
  private final Flags flags;
  private final AirOptions options;
  private final GasModel model;
  private final GpuBuffer source;
  private final GpuBuffer pressure;
  private final List<Pass> passes;

  GasPasses(
      Resources resources,
      Kernels kernels,
      Fields fields,
      Flags flags,
      LiveTiles tiles,
      AirOptions options,
      TileLayout layout) {
    this.resources = resources;
    this.kernels = kernels;
    this.flags = flags;
    this.options = options;
    model = GasModel.of(options.stepping());
    GpuBuffer kept = resources.buffer(8L * flags.count());
    GpuBuffer pushed = resources.buffer(8L * flags.count());
    GpuBuffer halfMoved = resources.buffer(8L * flags.count());
    source = resources.buffer(4L * flags.pitch() * flags.height());
    pressure = resources.buffer(4L * flags.pitch() * flags.height());

    Kernel move = compile("gas-move", layout.move().threads(), layout.move(), FIRST);
    Pass.Groups moveGroups = tiles.cover(layout.move(), 10);
    boolean steady = options.stepping() == Stepping.STEADY_WIND;
    GpuBuffer blowing = steady ? fields.wind() : pushed;
    GpuBuffer settled = steady ? pushed : fields.wind();
    long there =
        kernels.bind(
            fields.followedBy(
                blowing, pressure, fields.gases(), fields.inflows(), settled, halfMoved));
    long back =
        kernels.bind(
            fields.followedBy(
                blowing, pressure, halfMoved, fields.inflows(), settled, fields.gases()));
    if (steady) {
      passes =
          List.of(new Pass(move, there, moveGroups, 0), new Pass(move, back, moveGroups, END_STEP));
      return;
    }

    boolean reflecting = options.stepping() == Stepping.REFLECTION;
    TileLayout.Tile tile = layout.advect();
    Pass.Groups advectGroups = tiles.cover(tile, 3);
    Pass first =
        new Pass(
            compile("gas-advect", tile.threads(), tile, FIRST),
            kernels.bind(fields.followedBy(fields.wind(), fields.gases(), kept, pushed, source)),
            advectGroups,
            0);
    Pass second =
        new Pass(
            compile("gas-advect", tile.threads(), tile, reflecting ? REFLECTED : SECOND),
            kernels.bind(
                fields.followedBy(
                    fields.wind(), reflecting ? halfMoved : fields.gases(), kept, pushed, source)),
            advectGroups,
            0);
    Pass solve =
        new Pass(
            compile("gas-solve", layout.solve().threads() / 4, layout.solve(), FIRST),
            kernels.bind(fields.followedBy(source, pressure)),
            tiles.cover(layout.solve(), 4 * model.sweeps()),
            0);
    Pass moveThere = new Pass(move, there, moveGroups, SETTLE);
    passes =
        reflecting
            ? List.of(
                first,
                solve,
                moveThere,
                second,
                solve,
                new Pass(move, back, moveGroups, SETTLE | DIFFUSE | END_STEP))
            : List.of(
                first,
                second,
                solve,
                moveThere,
                new Pass(move, back, moveGroups, DIFFUSE | END_STEP));
  }

  private Kernel compile(String name, int threads, TileLayout.Tile tile, int stage) {
    return kernels.compile(
        name,
        threads,
        tile,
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
        stage);
  }

  private static float withoutFaceCount(float source) {
    return Float.intBitsToFloat(Float.floatToRawIntBits(source) & ~7);
  }

  @Override
  public List<Pass> passes() {
    return passes;
  }

  @Override
  public float windLimit() {
    return GasModel.SOUND_SPEED;
  }

  @Override
  public double runAndResidual(Consumer<List<Pass>> run) {
    double worst = 0;
    int done = 0;
    for (int at = 0; at < passes.size(); at++) {
      if (passes.get(at).kernel().name().equals("gas-solve")) {
        run.accept(passes.subList(done, at + 1));
        done = at + 1;
        float[] b = resources.floats(source);
        worst =
            Math.max(
                worst,
                Residual.of(
                    flags,
                    cell -> withoutFaceCount(b[cell]),
                    resources.floats(pressure),
                    1 / model.coupling(),
                    Flags.INNER));
      }
    }
    run.accept(passes.subList(done, passes.size()));
    return worst;
  }
}
