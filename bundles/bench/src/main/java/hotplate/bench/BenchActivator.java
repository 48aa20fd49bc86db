package hotplate.bench;

import hotplate.api.command.Subcommand;
import hotplate.bench.fluid.FluidBenchmark;
import hotplate.bench.history.HistoryBenchmark;
import hotplate.bench.online.OnlineBenchmark;
import hotplate.bench.physics.PhysicsBenchmark;
import hotplate.bench.render.RenderBenchmark;
import hotplate.bench.report.Report;
import hotplate.bench.rules.RulesBenchmark;
import hotplate.bench.swap.DemoCommand;
import hotplate.bench.swap.SwapBenchmark;
import java.time.Duration;
import java.util.Map;
import org.osgi.annotation.bundle.Header;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;

/** Registers the commands. */
@Header(name = Constants.BUNDLE_ACTIVATOR, value = "${@class}")
public final class BenchActivator implements BundleActivator {
  /** Long enough for the JIT to finish on two cores, and for a GPU to raise its clock. */
  private static final Duration SOLVER_WARM_UP = Duration.ofSeconds(6);

  /** A jar that brings a benchmark of its own, as those of 1.0.0 do, is timed with that one. */
  private static final int RANKING = -1;

  @Override
  public void start(BundleContext context) {
    Services services = new OsgiServices(context);
    offer(context, "bench fluid", () -> new FluidBenchmark(services, report(), SOLVER_WARM_UP));
    offer(context, "bench render", () -> new RenderBenchmark(services, report()));
    offer(context, "bench swap", () -> new SwapBenchmark(services, report()));
    offer(context, "bench history", () -> new HistoryBenchmark(services, report()));
    offer(context, "demo", () -> new DemoCommand(services));
    offer(context, "bench rules", () -> new RulesBenchmark(services, report()));
    offer(context, "bench physics", () -> new PhysicsBenchmark(services, report()));
    offer(context, "bench online", () -> new OnlineBenchmark(services, report()));
  }

  private static void offer(BundleContext context, String path, Subcommand command) {
    context.registerService(
        Subcommand.class,
        command,
        FrameworkUtil.asDictionary(
            Map.of(Subcommand.PATH, path, Constants.SERVICE_RANKING, RANKING)));
  }

  private static Report report() {
    return new Report(System.out);
  }

  @Override
  public void stop(BundleContext context) {}
}
