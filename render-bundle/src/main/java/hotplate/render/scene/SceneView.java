package hotplate.render.scene;

import hotplate.api.canvas.Color;
import hotplate.api.scene.Camera;
import hotplate.api.scene.View;
import hotplate.api.scene.Viewport;
import hotplate.render.cache.Caches;
import hotplate.render.canvas.ChangingImages;
import hotplate.render.canvas.TriangleCanvas;
import hotplate.render.vulkan.Area;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** One camera's part of the frame. */
public final class SceneView implements View {
  public final Area area = new Area();
  public final Matrix4f worldToClip = new Matrix4f();
  public final Matrix4f clipToWorld = new Matrix4f();
  public final FrustumIntersection frustum = new FrustumIntersection();
  public final Vector3f eye = new Vector3f();
  public final Vector3f target = new Vector3f();

  /** Holds the vignette, so that it lies under the interface whenever it is set. */
  public final TriangleCanvas underlay;

  private final TriangleCanvas canvas;
  private final Vector4f clip = new Vector4f();
  private float pixelsPerUnit;
  private float pixelAngle;

  SceneView(Caches caches, ChangingImages changingImages) {
    underlay = new TriangleCanvas(caches, changingImages);
    canvas = new TriangleCanvas(caches, changingImages);
  }

  void reset(Camera camera, Viewport part, Area screen, float pixelsPerUnit) {
    this.pixelsPerUnit = pixelsPerUnit;
    int left = Math.min(Math.round(part.x() * screen.width()), screen.width() - 1);
    int top = Math.min(Math.round(part.y() * screen.height()), screen.height() - 1);
    int right = Math.max(Math.round((part.x() + part.width()) * screen.width()), left + 1);
    int bottom = Math.max(Math.round((part.y() + part.height()) * screen.height()), top + 1);
    area.set(left, top, right, bottom).confine(screen);
    eye.set(camera.eye());
    target.set(camera.target());
    camera.worldToClip((float) area.width() / area.height(), worldToClip).invert(clipToWorld);
    frustum.set(worldToClip);
    pixelAngle =
        2 * (float) Math.tan(Math.toRadians(camera.fieldOfViewDegrees()) / 2) / area.height();
    underlay.reset(area, pixelsPerUnit);
    canvas.reset(area, pixelsPerUnit);
  }

  /** The size of a pixel at a distance of 1. */
  public float pixelAngle() {
    return pixelAngle;
  }

  /** Writes the unit vector from the eye through a point of clip space, and returns it. */
  public Vector3f ray(float clipX, float clipY, Vector3f result) {
    return clipToWorld.transformProject(clipX, clipY, 0.98f, result).sub(eye).normalize();
  }

  @Override
  public TriangleCanvas canvas() {
    return canvas;
  }

  @Override
  public boolean project(float x, float y, float z, Vector2f result) {
    worldToClip.transform(clip.set(x, y, z, 1));
    if (!(clip.w > 0)) {
      return false;
    }
    result.set(
        (clip.x / clip.w + 1) / 2 * canvas.width(), (clip.y / clip.w + 1) / 2 * canvas.height());
    return true;
  }

  @Override
  public void vignette(Color color) {
    underlay.reset(area, pixelsPerUnit);
    underlay.vignette(color);
  }
}
