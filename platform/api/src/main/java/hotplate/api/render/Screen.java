package hotplate.api.render;

import hotplate.api.scene.Scene;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A window or an offscreen picture, with everything that it has put on the GPU. A frame is {@link
 * #begin}, a description, and {@link #end} or {@link #endAndCapture}.
 *
 * <p>Implemented by the renderer; called on the frame thread. If the device is lost, the exception
 * passes up to the host, and the screen can still be closed.
 */
@ProviderType
public interface Screen extends AutoCloseable {
  /**
   * Starts an empty frame. One that was begun and not ended, say by a game that threw, is dropped.
   */
  Scene begin();

  /**
   * Draws the frame and shows it, without waiting for the GPU to finish.
   *
   * @return false if nothing was shown, as in a minimised window; the caller should then rest
   * @throws IllegalStateException if no frame was begun
   */
  boolean end();

  /** Like {@link #end}, and then waits for the picture. Works in a minimised window too. */
  Picture endAndCapture();

  /**
   * The id of the topmost hit area of the last frame ended.
   *
   * @param x from 0 at the left edge to 1 at the right
   * @param y from 0 at the top to 1 at the bottom
   */
  Optional<String> hit(float x, float y);

  /** Takes effect from the next {@link #begin}. */
  void apply(RenderOptions options);

  /** What the latest frame that the GPU has finished cost. */
  FrameStatistics statistics();

  /**
   * Gives up the window, or takes it again. A hidden screen draws its frames and shows none, so it
   * may be open beside another. During a swap the host opens, draws and closes hidden screens on
   * another thread, if the renderer's service says that it locks the GPU's queue.
   *
   * @since 1.1
   */
  default void setHidden(boolean hidden) {}

  /** Waits until the GPU has finished every frame ended so far. */
  void finish();

  /** Waits for the GPU, and frees all that this screen made. The window itself stays. */
  @Override
  void close();
}
