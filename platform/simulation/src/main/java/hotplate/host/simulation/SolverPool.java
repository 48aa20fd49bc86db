package hotplate.host.simulation;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.FluidProvider;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Opens airs on the provider that suits a run, and keeps the solver of a closed simulation for the
 * next one. So going back in time allocates nothing.
 */
public final class SolverPool implements AutoCloseable {
  /** An air, and what it was opened with. */
  record Lease(Air air, FluidProvider provider, AirSetup setup) {}

  private final Function<AirSetup, FluidProvider> providers;
  private final SolverFallback fallback;
  private @Nullable Lease spare;
  private byte @Nullable [] spareState;

  /** Takes a way to choose the provider for a setup. */
  public SolverPool(Function<AirSetup, FluidProvider> providers) {
    this(providers, SolverFallback.NONE);
  }

  /** Also takes what to do when that provider cannot open an air. */
  public SolverPool(Function<AirSetup, FluidProvider> providers, SolverFallback fallback) {
    this.providers = providers;
    this.fallback = fallback;
  }

  Lease open(AirGrid start, AirSetup setup) {
    return lease(providers.apply(setup), setup, provider -> provider.open(start, setup));
  }

  Lease restore(byte[] state, AirSetup setup) {
    FluidProvider provider = providers.apply(setup);
    Lease kept = spare;
    if (kept != null
        && kept.provider().equals(provider)
        && kept.setup().equals(setup)
        && (Arrays.equals(state, spareState) || kept.air().load(state))) {
      spare = null;
      spareState = null;
      return kept;
    }
    close();
    return lease(provider, setup, chosen -> chosen.restore(state, setup));
  }

  private Lease lease(FluidProvider provider, AirSetup setup, Function<FluidProvider, Air> open) {
    try {
      return new Lease(open.apply(provider), provider, setup);
    } catch (RuntimeException failure) {
      FluidProvider other =
          fallback.substitute(provider, setup, failure).orElseThrow(() -> failure);
      Lease lease = new Lease(open.apply(other), other, setup);
      fallback.moved(provider, other, setup, failure);
      return lease;
    }
  }

  /**
   * Keeps an air in place of the last one kept; {@code state} is its snapshot, if that is known.
   */
  void keep(Lease lease, byte @Nullable [] state) {
    close();
    spare = lease;
    spareState = state;
  }

  /** Closes the spare solver if it came from this service, which is about to go. */
  public void forget(Object service) {
    if (spare != null && spare.provider().equals(service)) {
      close();
    }
  }

  /** Closes the spare solver. The pool can be used again afterwards. */
  @Override
  public void close() {
    takeSpare().run();
  }

  /** Gives up the spare solver, and returns what closes it. */
  public Runnable takeSpare() {
    Lease kept = spare;
    spare = null;
    spareState = null;
    return kept == null ? () -> {} : kept.air()::close;
  }
}
