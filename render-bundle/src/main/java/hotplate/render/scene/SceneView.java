package hotplate.render.scene;

import hotplate.api.canvas.Color;
import hotplate.api.scene.Camera;
import hotplate.api.scene.OrthographicCamera;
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
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** One camera's part of the frame. */
public final class SceneView implements View {
  private static final float FAR_EYE_HEIGHTS = 500;

  public final Area area = new Area();
  public final Matrix4f worldToClip = new Matrix4f();
  public final Matrix4f clipToWorld = new Matrix4f();
  public final FrustumIntersection frustum = new FrustumIntersection();

  /** The direction from the target to the eye. */
  public final Vector3f back = new Vector3f();

  /**
   * In an orthographic view, so far back that all lines of sight from it are parallel. Highlights,
   * billboards and sorting then need no second case, and neither do games' shaders.
   */
  public final Vector3f eye = new Vector3f();

  public final Vector3f target = new Vector3f();

  /** Holds the vignette, so that it lies under the interface whenever it is set. */
  public final TriangleCanvas underlay;

  private final TriangleCanvas canvas;
  private final Vector4f clip = new Vector4f();
  private float pixelsPerUnit;
  private float pixelAngle;
  private boolean orthographic;

  SceneView(Caches caches, ChangingImages changingImages) {
    underlay = new TriangleCanvas(caches, changingImages);
    canvas = new TriangleCanvas(caches, changingImages);
  }

  void reset(Camera camera, Viewport part, Area screen, float pixelsPerUnit) {
    place(part, screen, pixelsPerUnit);
    orthographic = false;
    camera.worldToClip((float) area.width() / area.height(), worldToClip);
    aim(camera.eye(), camera.target());
    pixelAngle =
        2 * (float) Math.tan(Math.toRadians(camera.fieldOfViewDegrees()) / 2) / area.height();
  }

  void reset(OrthographicCamera camera, Viewport part, Area screen, float pixelsPerUnit) {
    place(part, screen, pixelsPerUnit);
    orthographic = true;
    camera.worldToClip((float) area.width() / area.height(), worldToClip);
    aim(camera.eye(), camera.target());
    eye.set(back).mul(FAR_EYE_HEIGHTS * camera.height()).add(target);
    pixelAngle = 1 / (FAR_EYE_HEIGHTS * area.height());
  }

  private void aim(Vector3fc from, Vector3fc to) {
    eye.set(from);
    target.set(to);
    worldToClip.invert(clipToWorld);
    frustum.set(worldToClip);
    from.sub(to, back).normalize();
  }

  private void place(Viewport part, Area screen, float pixelsPerUnit) {
    this.pixelsPerUnit = pixelsPerUnit;
    int left = Math.min(Math.round(part.x() * screen.width()), screen.width() - 1);
    int top = Math.min(Math.round(part.y() * screen.height()), screen.height() - 1);
    int right = Math.max(Math.round((part.x() + part.width()) * screen.width()), left + 1);
    int bottom = Math.max(Math.round((part.y() + part.height()) * screen.height()), top + 1);
    area.set(left, top, right, bottom).confine(screen);
    underlay.reset(area, pixelsPerUnit);
    canvas.reset(area, pixelsPerUnit);
  }

  /** Moves it from a picture to a smaller one, once it is described. Its canvases stay. */
  public void shrink(Area from, Area to) {
    int height = area.height();
    int left = Math.min(area.left * to.width() / from.width(), to.width() - 1);
    int top = Math.min(area.top * to.height() / from.height(), to.height() - 1);
    area.set(
        left,
        top,
        Math.max(left + 1, area.right * to.width() / from.width()),
        Math.max(top + 1, area.bottom * to.height() / from.height()));
    pixelAngle *= (float) height / area.height();
  }

  /** The size of a pixel at a distance of 1. */
  public float pixelAngle() {
    return pixelAngle;
  }

  public boolean orthographic() {
    return orthographic;
  }

  /** The size of a pixel where clip space's w is 1, which in an orthographic view is anywhere. */
  public float pixelMetres() {
    return orthographic ? pixelAngle * eye.distance(target) : pixelAngle;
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
    if (!(clip.w > 0) || (orthographic && clip.z < 0)) {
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
