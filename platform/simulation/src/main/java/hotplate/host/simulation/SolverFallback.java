package hotplate.host.simulation;

import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.FluidProvider;
import java.util.Optional;

/** Where the air goes when its provider cannot open it. */
public interface SolverFallback {
  /** Nowhere: the failure is the caller's. */
  SolverFallback NONE = (failed, setup, failure) -> Optional.empty();

  /** The provider to try instead, if the failure may be the device's and there is one. */
  Optional<FluidProvider> substitute(FluidProvider failed, AirSetup setup, Throwable failure);

  /** Called once the substitute has opened the air, which shows that the air was not at fault. */
  default void moved(FluidProvider from, FluidProvider to, AirSetup setup, Throwable failure) {}
}
