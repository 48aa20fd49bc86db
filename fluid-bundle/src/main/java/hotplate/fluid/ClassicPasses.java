package hotplate.fluid;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirOptions.Advection;
import hotplate.api.fluid.AirOptions.Stepping;
import hotplate.gpu.GpuBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The classic model: advect the gases, then advect and project the wind, once or twice. */
final class ClassicPasses implements Model {
  private static final float STEP_CELLS = (float) (Air.STEP_SECONDS / Air.CELL_METRES);

  /** Divergence control: 0.001 cells a step for each unit of density. */
  private static final float CONTROL = 0.001f / STEP_CELLS;

  private static final float WIND_LIMIT = 1000;

  // The modes of classic-update.comp.
  private static final int TAKE_GASES = 1;
  private static final int PROJECT = 2;
  private static final int END_STEP = 4;

  // The modes of classic-control.comp.
  private static final int ADD_UP = 0;
  private static final int SPREAD = 1;

  private final Resources resources;
  private final Kernels kernels;
  private final Fields fields;
  private final Flags flags;
  private final AirOptions options;
  private final Regions regions;
  private final GpuBuffer regionList;
  private final GpuBuffer pressure;

  /** The two hold an advection's guess and result, and then a solve's iterations in turn. */
  private final GpuBuffer even;

  private final GpuBuffer odd;
  private final Pass.Groups everyCell;
  private final List<Pass> passes = new ArrayList<>();

  /** How many passes lie before each solve's first iteration. */
  private final List<Integer> solveStarts = new ArrayList<>();

  ClassicPasses(
      Resources resources,
      Kernels kernels,
      Fields fields,
      Flags flags,
      LiveTiles tiles,
      AirOptions options,
      TileLayout layout) {
    this.resources = resources;
    this.kernels = kernels;
    this.fields = fields;
    this.flags = flags;
    this.options = options;
    regions = new Regions(flags);
    regionList = resources.buffer(4L * regions.words());
    long padded = (long) flags.pitch() * flags.height();
    pressure = resources.buffer(4 * padded);
    even = resources.buffer(8 * padded);
    odd = resources.buffer(8 * padded);
    GpuBuffer kept = resources.buffer(8L * flags.count());
    everyCell = new LiveTiles(flags, false).cover(Kernels.PLAIN, 0);

    Kernel update = kernels.compilePlain("classic-update", WIND_LIMIT);
    long updated =
        kernels.bind(
            fields.followedBy(
                odd, pressure, fields.inflows(), fields.gases(), kept, fields.wind()));
    boolean steady = options.stepping() == Stepping.STEADY_WIND;
    advect(advectors(true, STEP_CELLS), fields.gases());
    passes.add(new Pass(update, updated, everyCell, steady ? TAKE_GASES | END_STEP : TAKE_GASES));
    if (steady) {
      return;
    }

    Kernel control = kernels.compilePlain("classic-control", CONTROL);
    long controlled =
        kernels.bind(
            fields.followedBy(
                fields.gases(), regionList, resources.buffer(4L * regions.maxChunks()), pressure));
    Pass.Groups chunks =
        Pass.Groups.inLine(Math.min(1024, flags.count() / Regions.CHUNK_CELLS + 4));
    passes.add(new Pass(control, controlled, chunks, ADD_UP));
    List<Pass> solve = solve(kept, tiles, layout);
    int stages = options.stepping() == Stepping.REFLECTION ? 2 : 1;
    List<Kernel> advectors = advectors(false, STEP_CELLS / stages);
    for (int stage = 1; stage <= stages; stage++) {
      advect(advectors, stage == 1 ? fields.wind() : kept);
      passes.add(new Pass(control, controlled, chunks, SPREAD));
      solveStarts.add(passes.size() + 1);
      passes.addAll(solve);
      passes.add(
          new Pass(update, updated, everyCell, stage == stages ? PROJECT | END_STEP : PROJECT));
    }
  }

  private List<Kernel> advectors(boolean gases, float cells) {
    return IntStream.range(0, options.advection() == Advection.MACCORMACK ? 2 : 1)
        .mapToObj(correct -> kernels.compilePlain("classic-advect", gases ? 1 : 0, correct, cells))
        .toList();
  }

  /** Leaves the result in {@code odd}. */
  private void advect(List<Kernel> advectors, GpuBuffer carried) {
    for (int at = 0; at < advectors.size(); at++) {
      boolean last = at == advectors.size() - 1;
      long set =
          kernels.bind(
              fields.followedBy(fields.wind(), carried, last ? even : odd, last ? odd : even));
      passes.add(new Pass(advectors.get(at), set, everyCell, 0));
    }
  }

  /** Takes the wind from {@code odd}, copies it to {@code kept}, and finds its pressure. */
  private List<Pass> solve(GpuBuffer kept, LiveTiles tiles, TileLayout layout) {
    TileLayout.Tile tile = layout.iterate();
    Pass.Groups all = tiles.cover(tile, 8, 2);
    int threads = tile.threads() / 4;
    var groups =
        new Pass.Groups(Math.min(all.x() * all.y(), layout.iterateGroups()), 1, all.firstTile());
    GpuBuffer sums = resources.buffer(2 * 16L * groups.x());
    int oneTile = groups.x() == all.x() * all.y() ? 1 : 0;
    int share = (groups.x() + threads - 1) / threads;
    Kernel begin = kernels.compile("classic-iterate", threads, tile, 1, CONTROL, oneTile, 1);
    Kernel iterate = kernels.compile("classic-iterate", threads, tile, 0, CONTROL, oneTile, share);
    long toEven = kernels.bind(fields.followedBy(odd, even, pressure, sums, kept, fields.gases()));
    long toOdd = kernels.bind(fields.followedBy(even, odd, pressure, sums, kept, fields.gases()));
    return IntStream.rangeClosed(0, options.iterations())
        .mapToObj(
            at -> new Pass(at == 0 ? begin : iterate, at % 2 == 0 ? toEven : toOdd, groups, at))
        .toList();
  }

  @Override
  public List<Pass> passes() {
    return passes;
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
    resources.upload(regionList, bytes -> bytes.asIntBuffer().put(regions.current()));
  }

  @Override
  public void cellsChanged(Edits edits) {
    regions.refresh(edits);
  }

  @Override
  public double runAndResidual(Consumer<List<Pass>> run) {
    double worst = 0;
    int done = 0;
    for (int start : solveStarts) {
      run.accept(passes.subList(done, start));
      float[] begun = resources.floats(even);
      done = start + options.iterations();
      run.accept(passes.subList(start, done));
      worst =
          Math.max(
              worst,
              Residual.of(
                  flags,
                  at -> begun[flags.pitch() * flags.height() + at],
                  resources.floats(pressure),
                  0,
                  Flags.OPEN));
    }
    run.accept(passes.subList(done, passes.size()));
    return worst;
  }
}
