package hotplate.api.scene;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import org.joml.Vector2f;
import org.osgi.annotation.versioning.ProviderType;

/**
 * One camera's part of the screen, with its own effects and interface.
 *
 * <p>Implemented by the renderer. Called on the frame thread, until the frame ends.
 */
@ProviderType
public interface View {
  /** The layer over this view, whose origin is the view's corner, and which is clipped to it. */
  Canvas canvas();

  /**
   * Finds where a point of the world lies on {@link #canvas}, to anchor a label or a hit area.
   *
   * @return false, leaving {@code result} alone, if the point is behind the camera
   */
  boolean project(float x, float y, float z, Vector2f result);

  /** Fades this view's edges to a colour, as strongly as its alpha says. */
  void vignette(Color color);
}
