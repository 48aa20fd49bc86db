package hotplate.codebread.view.world;

import hotplate.api.canvas.Canvas;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Scene;
import hotplate.api.scene.View;
import hotplate.api.scene.Viewport;
import java.util.ArrayList;
import java.util.List;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;

/**
 * Frustum culling for a frame's cameras. The renderer culls too, but a mesh that is never asked for
 * is never built, which shortens the first frame after a swap.
 */
public final class Visibility {
  /** How far beyond a thing its shadow may fall. */
  private static final float SHADOW_METRES = 1.5f;

  private final List<FrustumIntersection> frusta = new ArrayList<>();

  /** Adds a view to the scene, and to what is seen. */
  public View view(Scene scene, Camera camera, Viewport port) {
    Canvas screen = scene.canvas();
    float aspect = port.width() * screen.width() / (port.height() * screen.height());
    frusta.add(new FrustumIntersection(camera.worldToClip(aspect, new Matrix4f())));
    return scene.view(camera, port);
  }

  /** Whether anything that stands within {@code reach} metres of a place, along x and z, shows. */
  boolean sees(float x, float z, float reach) {
    float margin = reach + SHADOW_METRES;
    for (FrustumIntersection frustum : frusta) {
      if (frustum.testAab(x - margin, -1, z - margin, x + margin, 2, z + margin)) {
        return true;
      }
    }
    return false;
  }
}
