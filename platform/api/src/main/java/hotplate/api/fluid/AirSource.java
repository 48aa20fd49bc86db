package hotplate.api.fluid;

import hotplate.api.problem.ProblemException;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Opens simulations. The host hands one to each game, and chooses the provider behind it. Called on
 * the frame thread.
 */
@ProviderType
public interface AirSource {
  /**
   * Starts from a grid, which is copied.
   *
   * @throws ProblemException if the options are not supported, or the grid does not fit the device
   */
  Air open(AirGrid start, AirOptions options);

  /**
   * Goes on from an {@link Air#snapshot} of any provider. The options may differ from before.
   *
   * @throws ProblemException as {@link #open} does, or if the bytes are damaged or too new
   */
  Air restore(byte[] snapshot, AirOptions options);
}
