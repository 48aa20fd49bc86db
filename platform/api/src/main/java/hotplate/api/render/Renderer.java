package hotplate.api.render;

import org.osgi.annotation.versioning.ProviderType;

/**
 * Opens screens to draw on. The render bundle implements it; the host calls it on the frame thread,
 * and closes every screen before the service goes. Both methods throw {@link
 * hotplate.api.problem.ProblemException} if the machine cannot draw.
 */
@ProviderType
public interface Renderer {
  /** Draws in the platform's window, and follows its size. One may be open at a time. */
  Screen openWindow(RenderOptions options);

  /** Draws the same frames into memory. */
  Screen openOffscreen(int widthPixels, int heightPixels, RenderOptions options);
}
