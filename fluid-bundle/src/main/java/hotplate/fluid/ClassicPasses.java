package hotplate.fluid;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirOptions.Advection;
import hotplate.api.fluid.AirOptions.Stepping;
import hotplate.api.fluid.AirSetup;
import hotplate.gpu.GpuBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The classic model: advect the gases, then advect and project the wind, once or twice. */
final class ClassicPasses implements Model {
  private static final float STEP_CELLS = (float) (Air.STEP_SECONDS / Air.CELL_METRES);

  /** Divergence control: 0.001 cells a step for each unit of density. */
  static final float CONTROL = 0.001f / STEP_CELLS;

  private static final float WIND_LIMIT = 1000;

  // The modes of classic-update.comp.
  private static final int TAKE_GASES = 1;
  private static final int PROJECT = 2;
  private static final int END_STEP = 4;
  private static final int TAKE_WIND = 8;

  // The modes of classic-control.comp.
  private static final int ADD_UP = 0;
  private static final int SPREAD = 1;

  private final Context context;
  private final AirOptions options;
  private final Regions regions;
  private final GpuBuffer regionList;

  /** An advection leaves its guess in {@code spare}, and its result in {@code advected}. */
  private final Projection.Buffers buffers;

  private final Pass.Groups everyCell;
  private final Kernel update;
  private final long updated;

  /** A solve comes between each two of these. */
  private final List<Batch> batches = new ArrayList<>();

  private final List<Pass> passes = new ArrayList<>();
  private @Nullable Projection projection;
  private int iterations;

  ClassicPasses(Context context, AirSetup setup, List<QuantityPair> pairs) {
    this.context = context;
    options = setup.options();
    Resources resources = context.resources();
    Fields fields = context.fields();
    regions = new Regions(context.flags());
    regionList = resources.buffer(4L * regions.words());
    int padded = context.flags().paddedCount();
    buffers =
        new Projection.Buffers(
            Fields.pairs(resources, padded),
            Fields.pairs(resources, padded),
            resources.buffer(4L * (padded + Fields.SPARE_CELLS)),
            context.pairs());
    TileLayout.Tile plain = context.layout().plain();
    everyCell = Pass.Groups.covering(context.flags(), plain.columns(), plain.rows());
    update = context.kernels().compilePlain("classic-update", WIND_LIMIT);
    updated =
        context.bind(
            buffers.advected(),
            buffers.pressure(),
            fields.inflows(),
            fields.gases(),
            buffers.kept(),
            fields.wind());

    List<Kernel> advectors = advectors(true, STEP_CELLS);
    pairs.forEach(pair -> carry(advectors, pair));
    advect(advectors, fields.gases());
    if (options.stepping() == Stepping.STEADY_WIND) {
      update(TAKE_GASES | END_STEP);
    } else {
      update(TAKE_GASES);
      projection =
          switch (setup.pressureSolve()) {
            case CONJUGATE_GRADIENTS -> new PlainSolve(context, buffers, options.iterations());
            case MULTIGRID -> new MultigridSolve(context, buffers, options.iterations());
          };
      projection.cellsChanged();
      moveWind(projection.projectsTheWind() ? TAKE_WIND : PROJECT);
    }
    endBatch();
  }

  private void carry(List<Kernel> advectors, QuantityPair pair) {
    advect(advectors, pair.densities());
    Kernels kernels = context.kernels();
    passes.add(
        new Pass(
            kernels.compilePlain("classic-carry", pair.rates().toArray(Number[]::new)),
            context.bind(buffers.advected(), pair.densities()),
            kernels.forItems(context.flags().count()),
            0));
  }

  private void moveWind(int afterSolve) {
    Fields fields = context.fields();
    Kernel control = context.kernels().compilePlain("classic-control", CONTROL);
    GpuBuffer sums = context.resources().buffer(4L * regions.maxChunks());
    long controlled = context.bind(fields.gases(), regionList, sums, buffers.pressure());
    Pass.Groups chunks =
        Pass.Groups.inLine(Math.min(1024, context.flags().count() / Regions.CHUNK_CELLS + 4));
    passes.add(new Pass(control, controlled, chunks, ADD_UP));
    int stages = options.stepping() == Stepping.REFLECTION ? 2 : 1;
    List<Kernel> advectors = advectors(false, STEP_CELLS / stages);
    for (int stage = 1; stage <= stages; stage++) {
      advect(advectors, stage == 1 ? fields.wind() : buffers.kept());
      passes.add(new Pass(control, controlled, chunks, SPREAD));
      endBatch();
      update(stage == stages ? afterSolve | END_STEP : afterSolve);
    }
  }

  private List<Kernel> advectors(boolean gases, float cells) {
    return IntStream.range(0, options.advection() == Advection.MACCORMACK ? 2 : 1)
        .mapToObj(
            correct ->
                context.kernels().compilePlain("classic-advect", gases ? 1 : 0, correct, cells))
        .toList();
  }

  private void advect(List<Kernel> advectors, GpuBuffer carried) {
    GpuBuffer wind = context.fields().wind();
    for (int at = 0; at < advectors.size(); at++) {
      long set =
          at == advectors.size() - 1
              ? context.bind(wind, carried, buffers.spare(), buffers.advected())
              : context.bind(wind, carried, buffers.advected(), buffers.spare());
      passes.add(new Pass(advectors.get(at), set, everyCell, 0));
    }
  }

  private void update(int mode) {
    passes.add(new Pass(update, updated, everyCell, mode));
  }

  private void endBatch() {
    batches.add(context.batchOf(passes));
    passes.clear();
  }

  @Override
  public void step(Consumer<Batch> run) {
    step(run, solver -> solver.solve(run));
  }

  private void step(Consumer<Batch> run, Consumer<Projection> solve) {
    iterations = 0;
    for (int at = 0; at < batches.size(); at++) {
      if (at > 0 && projection != null) {
        solve.accept(projection);
        iterations = Math.max(iterations, projection.iterations());
      }
      run.accept(batches.get(at));
    }
  }

  @Override
  public double stepAndResidual() {
    double[] worst = {0};
    step(Batch::queue, solver -> worst[0] = Math.max(worst[0], solver.solveAndResidual()));
    return worst[0];
  }

  @Override
  public int iterations() {
    return iterations;
  }

  @Override
  public float windLimit() {
    return WIND_LIMIT;
  }

  @Override
  public Optional<GpuBuffer> regions() {
    return Optional.of(regionList);
  }

  @Override
  public void start() {
    context.resources().upload(regionList, bytes -> bytes.asIntBuffer().put(regions.current()));
  }

  @Override
  public void cellsChanged(Edits edits) {
    regions.refresh(edits);
    if (projection != null) {
      projection.cellsChanged();
    }
  }
}
