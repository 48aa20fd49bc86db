package hotplate.bench.fluid;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.solver.RingScene;
import hotplate.api.fluid.solver.Solver;
import hotplate.api.fluid.solver.SolverProvider;
import hotplate.api.problem.ProblemException;
import hotplate.bench.report.Result;
import hotplate.bench.report.Samples;
import java.time.Duration;
import java.util.Locale;

/**
 * What it costs to solve for the stirred ring's pressure until the solve converges.
 *
 * @param ms the median of the ring's first step with one solve, advection included
 */
record SolveTiming(
    String device, String fluid, int size, double ms, double residual, int iterations)
    implements Result {
  static final AirSetup SETUP =
      AirSetup.of(
              AirOptions.DEFAULT
                  .with(AirOptions.Model.CLASSIC)
                  .with(AirOptions.Stepping.PROJECTION))
          .with(AirSetup.PressureSolve.MULTIGRID);

  private static final int SAMPLES = 3;

  static SolveTiming measure(SolverProvider provider, int size, Duration warmUp) {
    AirGrid ring = RingScene.stirred(size);
    try (Solver solver = provider.solver(copyOf(ring), SETUP);
        Solver other = provider.solver(copyOf(ring), AirSetup.DEFAULT)) {
      double residual = solver.stepAndResidual();
      int iterations = solver.iterations();
      double ms =
          Samples.take(
                  SAMPLES,
                  () -> {
                    load(solver, ring);
                    keepBusy(other, warmUp.dividedBy(SAMPLES));
                    return stepMs(solver);
                  })
              .median();
      return new SolveTiming(provider.device(), provider.name(), size, ms, residual, iterations);
    }
  }

  private static void load(Solver solver, AirGrid ring) {
    if (!solver.load(copyOf(ring))) {
      throw new ProblemException("this provider cannot start its air again", "choose another");
    }
    solver.finish();
  }

  /** A GPU that has idled through a load slows its clock to a fifth, which CUDA's never does. */
  private static void keepBusy(Solver solver, Duration time) {
    double spentMs = 0;
    while (spentMs < time.toMillis()) {
      spentMs += stepMs(solver);
    }
  }

  private static double stepMs(Solver solver) {
    return Samples.millis(
        () -> {
          solver.step();
          solver.finish();
        });
  }

  private static AirGrid copyOf(AirGrid grid) {
    AirGrid copy = new AirGrid(grid.width(), grid.height());
    System.arraycopy(grid.cells(), 0, copy.cells(), 0, grid.cells().length);
    System.arraycopy(grid.gases(), 0, copy.gases(), 0, grid.gases().length);
    System.arraycopy(grid.wind(), 0, copy.wind(), 0, grid.wind().length);
    return copy;
  }

  @Override
  public String name() {
    return "multigrid";
  }

  @Override
  public void addDetails(ObjectNode line) {
    line.put("fluid", fluid).put("size", size);
    line.put("residual", residual).put("iterations", iterations);
  }

  @Override
  public String text() {
    return String.format(
        Locale.ROOT,
        "%s %4dx%-4d %9.4f ms  residual %.1e after %d iterations  %s: %s",
        name(),
        size,
        size,
        ms,
        residual,
        iterations,
        fluid,
        device);
  }
}
