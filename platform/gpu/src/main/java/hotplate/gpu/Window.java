package hotplate.gpu;

import hotplate.api.problem.ProblemException;
import java.nio.file.Path;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The game's window. The host opens, pumps and closes it; a renderer borrows its surface and owns
 * the swapchain. Main thread only, but for {@link #wake()}.
 */
@ProviderType
public interface Window extends AutoCloseable {

  /**
   * The {@code VkSurfaceKHR}, made on first use. It lives until it is discarded or the window
   * closes.
   *
   * @throws ProblemException if the driver cannot draw in this window
   */
  long surface();

  /**
   * Destroys the surface, which must have no swapchain. The next {@link #surface()} is a new one.
   *
   * @since 1.1
   */
  default void discardSurface() {}

  /**
   * Whether presenting in FIFO mode may never return while the window is out of sight, as on
   * Wayland. Mailbox mode does return, and such a display never tears.
   *
   * @since 1.1
   */
  default boolean stallsWhileHidden() {
    return false;
  }

  /** The framebuffer's width, which on a dense screen exceeds the window's. May be 0. */
  int widthPixels();

  /** The framebuffer's height. May be 0. */
  int heightPixels();

  /** Whether there is nothing to draw on: the window is iconified, or has no area. */
  boolean minimised();

  /** Whether it has the keyboard. */
  boolean focused();

  /** Whether the player has asked to close it. */
  boolean closeRequested();

  /** The refresh rate of its screen, or 60 where that is unknown. */
  int refreshHertz();

  /**
   * Handles waiting events, reads the gamepads and follows the settings and their file. With
   * nothing to handle, it first sleeps for up to {@code waitSeconds}; pass 0 while anything moves.
   *
   * @return whether the picture may be out of date: there was input, a resize, an exposure or an
   *     edit of the settings
   */
  boolean pump(double waitSeconds);

  /** Ends a wait in {@link #pump}. Any thread may call it. */
  void wake();

  /** The files dropped on the window since the last call. */
  List<Path> takeDroppedFiles();

  /**
   * The names of gamepads that a player has tried since the last call, and that have no mapping.
   *
   * @since 1.1
   */
  default List<String> takeUnknownGamepads() {
    return List.of();
  }

  /** Sets the text of the title bar. */
  void setTitle(String title);

  /** Destroys the surface and the window. Close the renderer first. Idempotent. */
  @Override
  void close();
}
