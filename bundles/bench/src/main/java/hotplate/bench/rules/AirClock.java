package hotplate.bench.rules;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.AirSource;
import hotplate.api.fluid.FluidProvider;
import hotplate.bench.report.Samples;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Opens a game's air, and adds up the time spent opening, loading, stepping and closing it, so that
 * a measurement can leave that out.
 */
final class AirClock implements AirSource {
  private final List<FluidProvider> providers;
  private double airMillis;

  AirClock(List<FluidProvider> providers) {
    this.providers = providers;
  }

  /** How long some work takes, less the air's share of it. */
  double millisWithoutAir(Runnable work) {
    double before = airMillis;
    return Samples.millis(work) - (airMillis - before);
  }

  void charge(Runnable airWork) {
    airMillis += Samples.millis(airWork);
  }

  <T> T chargeFor(Supplier<T> airWork) {
    long start = System.nanoTime();
    T result = airWork.get();
    airMillis += (System.nanoTime() - start) / 1e6;
    return result;
  }

  @Override
  public Air open(AirGrid start, AirOptions options) {
    return open(start, AirSetup.of(options));
  }

  @Override
  public Air open(AirGrid start, AirSetup setup) {
    return timed(setup, provider -> provider.open(start, setup));
  }

  @Override
  public Air restore(byte[] snapshot, AirOptions options) {
    return restore(snapshot, AirSetup.of(options));
  }

  @Override
  public Air restore(byte[] snapshot, AirSetup setup) {
    return timed(setup, provider -> provider.restore(snapshot, setup));
  }

  private Air timed(AirSetup setup, Function<FluidProvider, Air> opening) {
    Air air = chargeFor(() -> opening.apply(FluidProvider.choose(providers, setup, false)));
    return new TimedAir(air, this);
  }
}
