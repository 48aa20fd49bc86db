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

  /**
   * Starts from a grid, with the quantities and the pressure solve of a setup.
   *
   * @throws ProblemException if the options are not supported, or the grid does not fit the device
   * @since 1.1
   */
  default Air open(AirGrid start, AirSetup setup) {
    return open(start, setup.options());
  }

  /**
   * Goes on from a snapshot with a setup, which may differ from before. Quantities are matched by
   * name: a new one starts at 0, and one that is left out is dropped.
   *
   * @throws ProblemException as {@link #restore(byte[], AirOptions)} does
   * @since 1.1
   */
  default Air restore(byte[] snapshot, AirSetup setup) {
    return restore(snapshot, setup.options());
  }
}
