package hotplate.api.fluid;

import java.nio.ByteBuffer;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * One {@link Quantity} for a renderer: a float for each cell, in the order of the cells of its
 * air's {@link AirView}. Meaningful in air cells only.
 *
 * @since 1.1
 */
public sealed interface QuantityView {
  /** A quantity that is 0 everywhere, which a renderer need not draw. */
  QuantityView NONE = new None();

  /** The type of {@link #NONE}. */
  record None() implements QuantityView {}

  /** Densities that a renderer uploads. Implemented by solvers; called on the frame thread. */
  @ConsumerType
  non-sealed interface InMemory extends QuantityView {
    /**
     * Writes 4 bytes a cell from the buffer's position, in the buffer's byte order, and leaves the
     * position as it is.
     */
    void copyTo(ByteBuffer densities);
  }

  /**
   * Densities in a {@code VkBuffer}, on the terms of {@link AirView.OnDevice}. That of cell i is
   * the buffer's float number {@code first + i * stride}.
   */
  record OnDevice(long buffer, int first, int stride) implements QuantityView {}
}
