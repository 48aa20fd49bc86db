package hotplate.bench.fluid;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.Quantity;
import hotplate.api.fluid.solver.Measurement;
import hotplate.api.fluid.solver.RingScene;
import hotplate.api.fluid.solver.Solver;
import hotplate.api.fluid.solver.SolverProvider;
import hotplate.bench.report.Result;
import hotplate.bench.report.Samples;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What a step of the stirred ring costs, and how right it is.
 *
 * @param ms the median over runs of steps that follow each other without a wait, as in a game
 * @param waitedMs the median when the host waits for each step
 * @param residual the worst of the first step's solves and, for the gas model, of the last step's
 * @param balance the gas aboard and vented over that at the start, less 1, after a second
 * @param kernels milliseconds in each kernel, from timestamps that themselves cost some time
 */
record StepTiming(
    String name,
    String device,
    String fluid,
    int size,
    double ms,
    double waitedMs,
    double residual,
    double balance,
    Map<String, Double> kernels)
    implements Result {
  private static final int SAMPLES = 31;
  private static final int BALANCE_STEPS = 60;

  /** A run of steps should dwarf the one wait at its end. */
  private static final double RUN_MS = 5;

  static StepTiming measure(SolverProvider provider, AirSetup setup, int size, Duration warmUp) {
    AirOptions options = setup.options();
    AirGrid ring = RingScene.stirred(size);
    for (Quantity quantity : setup.quantities()) {
      float[] densities = ring.densities(quantity);
      for (int cell = 0; cell < densities.length; cell++) {
        densities[cell] = ring.gases()[2 * cell];
      }
    }
    double start = allGas(Measurement.of(ring, List.of()));
    try (Solver solver = provider.solver(ring, setup)) {
      double residual = solver.stepAndResidual();
      double spentMs = run(solver, BALANCE_STEPS - 1);
      solver.measure(List.of());
      double balance = allGas(solver.measurement()) / start - 1;
      while (spentMs < warmUp.toMillis()) {
        spentMs += run(solver, Air.SYNC_STEPS);
      }
      double waitedMs = medianMs(solver, 1);
      double ms = waitedMs;
      if (waitedMs < RUN_MS) {
        double roughMs = medianMs(solver, (int) Math.ceil(RUN_MS / waitedMs));
        ms = medianMs(solver, (int) Math.ceil(RUN_MS / roughMs));
      }
      Map<String, Double> kernels = solver.profile();
      if (options.model() == AirOptions.Model.GAS) {
        residual = Math.max(residual, solver.stepAndResidual());
      }
      String name = options.model().name().toLowerCase(Locale.ROOT);
      return new StepTiming(
          name, provider.device(), provider.name(), size, ms, waitedMs, residual, balance, kernels);
    }
  }

  private static double medianMs(Solver solver, int steps) {
    return Samples.take(SAMPLES, () -> run(solver, steps) / steps).median();
  }

  private static double run(Solver solver, int steps) {
    return Samples.millis(
        () -> {
          for (int step = 0; step < steps; step++) {
            solver.step();
          }
          solver.finish();
        });
  }

  private static double allGas(Measurement found) {
    return found.oxygen()
        + found.carbonDioxide()
        + found.ventedOxygen()
        + found.ventedCarbonDioxide();
  }

  @Override
  public void addDetails(ObjectNode line) {
    line.put("fluid", fluid).put("size", size);
    line.put("waitedMs", waitedMs).put("residual", residual).put("balance", balance);
    kernels.forEach(line.putObject("kernelMs")::put);
  }

  @Override
  public String text() {
    return String.format(
        Locale.ROOT,
        "%-7s %4dx%-4d %9.4f ms (%.4f waited for)  residual %.1e  gas balance %+.1e  %s: %s",
        name,
        size,
        size,
        ms,
        waitedMs,
        residual,
        balance,
        fluid,
        device);
  }
}
