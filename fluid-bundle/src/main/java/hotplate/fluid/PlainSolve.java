package hotplate.fluid;

import hotplate.gpu.GpuBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A fixed count of conjugate gradient iterations, a dispatch each. */
final class PlainSolve implements Projection {
  private final Context context;
  private final Buffers buffers;
  private final Batch batch;

  PlainSolve(Context context, Buffers buffers, int iterations) {
    this.context = context;
    this.buffers = buffers;
    TileLayout.Tile tile = context.layout().iterate();
    Pass.Groups all =
        context.tiles().cover(tile.columns() - 8, tile.rows() - 2, LiveTiles.Kind.MARKS);
    int tiles = all.x() * all.y();
    var groups =
        new Pass.Groups(Math.min(tiles, context.layout().iterateGroups()), 1, all.firstTile());
    GpuBuffer sums = context.resources().buffer(2 * 16L * groups.x());
    int oneTile = groups.x() == tiles ? 1 : 0;
    int share = (groups.x() + tile.threads() - 1) / tile.threads();
    Kernels kernels = context.kernels();
    Kernel begin = kernels.compile("classic-iterate", tile, 1, ClassicPasses.CONTROL, oneTile, 1);
    Kernel iterate =
        kernels.compile("classic-iterate", tile, 0, ClassicPasses.CONTROL, oneTile, share);
    long[] sets = {
      bind(buffers.advected(), buffers.spare(), sums),
      bind(buffers.spare(), buffers.advected(), sums)
    };
    batch =
        context.batchOf(
            IntStream.rangeClosed(0, iterations)
                .mapToObj(at -> new Pass(at == 0 ? begin : iterate, sets[at % 2], groups, at))
                .toList());
  }

  private long bind(GpuBuffer from, GpuBuffer to, GpuBuffer sums) {
    return context.bind(
        from, to, buffers.pressure(), sums, buffers.kept(), context.fields().gases());
  }

  @Override
  public void solve(Consumer<Batch> run) {
    run.accept(batch);
  }

  @Override
  public double solveAndResidual() {
    List<Pass> passes = batch.passes();
    Flags flags = context.flags();
    context.runNow(passes.subList(0, 1));
    float[] begun = context.resources().floats(buffers.spare());
    context.runNow(passes.subList(1, passes.size()));
    float[] solved = context.resources().floats(buffers.pressure());
    return Residual.of(
        flags, at -> begun[flags.paddedCount() + at], at -> solved[at], 0, Flags.OPEN);
  }

  @Override
  public int iterations() {
    return batch.passes().size() - 1;
  }

  @Override
  public boolean projectsTheWind() {
    return false;
  }
}
