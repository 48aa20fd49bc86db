package hotplate.fluid;

import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.solver.CoarseLevels.Level;
import hotplate.gpu.GpuBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Conjugate gradients, preconditioned by a V-cycle, until the residual is small. The device decides
 * when that is, and any later iteration does nothing. So the host may queue several before it
 * looks, and the result does not depend on how many.
 */
final class MultigridSolve implements Projection {
  // The modes of multigrid-cells.comp.
  private static final int CELLS_BLACK_DOWN = 0;
  private static final int CELLS_BLACK_UP = 1;
  private static final int CELLS_RED_UP = 2;
  private static final int TURN = 3;
  private static final int CURVATURE = 4;
  private static final int ADVANCE = 5;

  // The modes of multigrid-scalars.comp.
  private static final int ENOUGH = 0;
  private static final int BETA = 1;
  private static final int ALPHA = 2;
  private static final int DONE = 3;

  // The phases of multigrid-nodes.comp.
  private static final int RESTRICT = 0;
  private static final int BLACK_DOWN = 1;
  private static final int BLACK_UP = 2;
  private static final int RED_UP = 3;
  private static final int WHOLE_CYCLE = 4;

  /** One workgroup takes the levels from this size down, sooner than dispatches would start. */
  private static final int FEW_NODES = 512;

  /** The residual that the iterations track drifts a little from the true one. */
  private static final float TOLERANCE = 0.9f * AirSetup.TOLERANCE;

  private static final int STATE_BYTES = 32;

  private final Context context;
  private final Buffers buffers;
  private final int mostIterations;
  private final GpuBuffer state;
  private final GpuBuffer direction;
  private final MappedBuffer progress;
  private final Pass.Groups everyCell;
  private final Kernel cells;
  private final Kernel nodes;
  private final Kernel scalars;
  private final long cellSet;
  private final long nodeSet;
  private final long scalarSet;
  private final Batch begin;
  private final Batch iteration;
  private final List<GpuBuffer> graphBuffers = new ArrayList<>();
  private int iterations;

  MultigridSolve(Context context, Buffers buffers, int mostIterations) {
    this.context = context;
    this.buffers = buffers;
    this.mostIterations = mostIterations;
    Kernels kernels = context.kernels();
    everyCell = kernels.forItems(context.flags().count());
    state = context.resources().buffer(STATE_BYTES + 8L * everyCell.x());
    direction = context.resources().buffer(4L * context.flags().count());
    cells = kernels.compilePlain("multigrid-cells");
    nodes = kernels.compilePlain("multigrid-nodes");
    scalars = kernels.compilePlain("multigrid-scalars", TOLERANCE, everyCell.x());
    cellSet = context.bind(buffers.spare(), state, buffers.advected(), direction);
    nodeSet = context.bind(buffers.spare(), state);
    scalarSet = context.bind(buffers.spare(), state);
    progress = new MappedBuffer(context, scalarSet, 4, GpuBuffer.Memory.READBACK);
    long beginSet =
        context.bind(
            buffers.spare(),
            state,
            buffers.advected(),
            buffers.pressure(),
            context.fields().gases(),
            buffers.kept());
    Kernel beginning = kernels.compilePlain("multigrid-begin", ClassicPasses.CONTROL);
    begin = context.batchOf(List.of(new Pass(beginning, beginSet, everyCell, 0), scalar(ENOUGH)));
    iteration = context.newBatch();
    context.resources().onClose(this::releaseGraph);
  }

  @Override
  public void cellsChanged() {
    CoarseGraph graph = new CoarseGraph(context.flags());
    context.submissions().finish();
    releaseGraph();
    Kernels kernels = context.kernels();
    GpuBuffer values = upload(new int[2 * graph.size()]);
    kernels.rebind(cellSet, 6, upload(graph.cellParents()));
    kernels.rebind(cellSet, 7, values);
    kernels.rebind(nodeSet, 4, upload(graph.nodes()));
    kernels.rebind(nodeSet, 5, upload(graph.edges()));
    kernels.rebind(nodeSet, 6, upload(graph.lists()));
    kernels.rebind(nodeSet, 7, values);

    List<Pass> passes = new ArrayList<>(List.of(onCells(CELLS_BLACK_DOWN)));
    addCycle(passes, graph.levels(), 0);
    passes.addAll(List.of(onCells(CELLS_BLACK_UP), onCells(CELLS_RED_UP), scalar(BETA)));
    passes.addAll(List.of(onCells(TURN), onCells(CURVATURE), scalar(ALPHA)));
    passes.addAll(List.of(onCells(ADVANCE), scalar(DONE)));
    iteration.record(passes, Batch.Order.BEFORE_HOST);
  }

  private GpuBuffer upload(int[] words) {
    GpuBuffer buffer = context.resources().callersBuffer(4L * words.length);
    graphBuffers.add(buffer);
    context.resources().upload(buffer, bytes -> bytes.asIntBuffer().put(words));
    return buffer;
  }

  private void releaseGraph() {
    graphBuffers.forEach(GpuBuffer::close);
    graphBuffers.clear();
  }

  private void addCycle(List<Pass> passes, List<Level> levels, int level) {
    if (level == levels.size()) {
      return;
    }
    int size = levels.get(level).size();
    if (size <= FEW_NODES) {
      passes.add(onNodes(level, WHOLE_CYCLE, 0));
      return;
    }
    int reds = levels.get(level).reds();
    passes.add(onNodes(level, RESTRICT, size));
    passes.add(onNodes(level, BLACK_DOWN, size - reds));
    addCycle(passes, levels, level + 1);
    passes.add(onNodes(level, BLACK_UP, size - reds));
    passes.add(onNodes(level, RED_UP, reds));
  }

  private Pass onNodes(int level, int phase, int count) {
    return new Pass(nodes, nodeSet, context.kernels().forItems(count), 8 * level + phase);
  }

  private Pass onCells(int mode) {
    return new Pass(cells, cellSet, everyCell, mode);
  }

  private Pass scalar(int mode) {
    return new Pass(scalars, scalarSet, Pass.Groups.inLine(1), mode);
  }

  @Override
  public void solve(Consumer<Batch> run) {
    run.accept(begin);
    int expected = Math.max(1, iterations);
    boolean finished = false;
    for (int queued = 1; queued <= mostIterations && !finished; queued++) {
      run.accept(iteration);
      if (queued >= expected) {
        context.submissions().finish();
        IntBuffer seen = progress.withRoom(0).asIntBuffer();
        iterations = seen.get(0);
        finished = seen.get(1) != 0;
      }
    }
  }

  @Override
  public double solveAndResidual() {
    solve(Batch::queue);
    Resources resources = context.resources();
    float[] swell = resources.floats(buffers.pressure());
    double before = Residual.ofWind(context.flags(), resources.floats(buffers.kept()), swell);
    double after = Residual.ofWind(context.flags(), resources.floats(buffers.advected()), swell);
    // With no iteration, b was 0 or no more than its own rounding.
    return iterations == 0 ? 0 : after / before;
  }

  @Override
  public int iterations() {
    return iterations;
  }

  @Override
  public boolean projectsTheWind() {
    return true;
  }
}
