package hotplate.api.fluid;

import java.nio.ByteBuffer;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * The air for a renderer: three arrays, each row after row with cell (x, y) at {@code y * width +
 * x}, laid out alike on the GPU and off it.
 *
 * <ul>
 *   <li><b>gases</b>: two floats a cell, oxygen and carbon dioxide. Meaningful in air cells only.
 *   <li><b>wind</b>: two floats a cell, metres a second through its low-x and its low-y face.
 *   <li><b>cells</b>: a byte a cell, whose low two bits are its {@link Cell#code}. The other bits
 *       are the solver's own.
 * </ul>
 */
public sealed interface AirView {
  /** Cells along x. */
  int width();

  /** Cells along y. */
  int height();

  /** Air that a renderer uploads. Implemented by solvers; called on the frame thread. */
  @ConsumerType
  non-sealed interface InMemory extends AirView {
    /**
     * Writes the arrays from each buffer's position, in the buffer's byte order, and leaves the
     * positions as they are. The buffers need 8, 8 and 1 bytes a cell.
     */
    void copyTo(ByteBuffer gases, ByteBuffer wind, ByteBuffer cells);
  }

  /**
   * Air that is on the platform's Vulkan device already, as {@code VkBuffer} handles that can be
   * bound whole as storage buffers or copied from. The solver owns them. It submits to the
   * platform's queue, with barriers before and after its work, so a reader on that queue needs
   * none; and it waits for that queue before it frees them.
   */
  record OnDevice(int width, int height, long gases, long wind, long cells) implements AirView {}
}
