package hotplate.render.pass;

import hotplate.render.scene.Batches;
import hotplate.render.scene.Box;
import hotplate.render.scene.SceneView;
import hotplate.render.vulkan.Area;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The sun's camera for one view: as tight as it can be round what that view sees. */
final class SunView {
  /** Shadows end this many times as far away as the camera's target. */
  private static final float REACH = 3;

  /** The map's size in metres changes in steps of this ratio, so that shadows do not shimmer. */
  private static final double SIZE_STEP = 1.15;

  /**
   * The filter spans a few texels, so it is soft only if each is this share of the view's height.
   */
  private static final float SOFT_TEXEL = 1 / 520f;

  private static final int MARGIN_PIXELS = 6;

  /** A map that is kept moves only in steps of this many texels, and is wider by as many. */
  static final int KEPT_STEP_PIXELS = 128;

  final Matrix4f worldToClip = new Matrix4f();
  final FrustumIntersection frustum = new FrustumIntersection();

  /** This view's part of the shadow map. */
  final Area area = new Area();

  float texelMetres;

  private final Matrix4f worldToSun = new Matrix4f();
  private final Box seen = new Box();
  private final Box casters = new Box();
  private final Vector3f[] nearCorners = {
    new Vector3f(), new Vector3f(), new Vector3f(), new Vector3f()
  };
  private final Vector3f[] farCorners = {
    new Vector3f(), new Vector3f(), new Vector3f(), new Vector3f()
  };
  private final Vector3f point = new Vector3f();

  private final int stepPixels;

  /** With {@code kept}, it stays exactly as it is through small movements of the view. */
  SunView(boolean kept) {
    stepPixels = kept ? KEPT_STEP_PIXELS : 1;
  }

  /** Aims at the part of the world that is in view, with everything that could shade it. */
  void fit(SceneView view, Batches batches, Vector3fc towardSun, boolean soft) {
    boolean overhead = Math.abs(towardSun.y()) > 0.999f;
    worldToSun.setLookAlong(
        -towardSun.x(), -towardSun.y(), -towardSun.z(), 0, overhead ? 0 : 1, overhead ? -1 : 0);
    worldToSun.transformAab(batches.casters.min, batches.casters.max, casters.min, casters.max);

    // The view frustum, cut to the heights at which there is anything but a distant backdrop.
    seen.clear();
    float distance = view.eye.distance(view.target);
    float viewHeight = distance * view.pixelAngle() * view.area.height();
    float margin = 0.1f * (view.orthographic() ? viewHeight : distance);
    float floor =
        Math.max(batches.bounds.min.y, Math.min(batches.casters.min.y, view.target.y) - margin);
    float ceiling = batches.bounds.max.y;
    for (int i = 0; i < farCorners.length; i++) {
      float x = i == 0 || i == 3 ? -1 : 1;
      float y = i < 2 ? -1 : 1;
      if (view.orthographic()) {
        view.clipToWorld.transformProject(x, y, 0, nearCorners[i]);
        view.clipToWorld.transformProject(x, y, 1, farCorners[i]);
      } else {
        nearCorners[i].set(view.eye);
        Vector3f ray = view.ray(x, y, farCorners[i]);
        ray.mul(REACH * distance / ray.dot(view.ray(0, 0, point))).add(view.eye);
      }
    }
    for (int i = 0; i < farCorners.length; i++) {
      addEdge(nearCorners[i], farCorners[i], floor, ceiling);
      addEdge(nearCorners[i], nearCorners[(i + 1) % nearCorners.length], floor, ceiling);
      addEdge(farCorners[i], farCorners[(i + 1) % farCorners.length], floor, ceiling);
    }
    // No shadow falls beside the casters, as the sun sees them.
    seen.min.max(point.set(casters.min.x, casters.min.y, seen.min.z));
    seen.max.min(casters.max);
    if (seen.isEmpty()) {
      seen.min.zero();
      seen.max.zero();
    }

    float finest = soft ? SOFT_TEXEL * viewHeight : 1e-5f;
    float texelX = texel(seen.max.x - seen.min.x, area.width(), finest);
    float texelY = texel(seen.max.y - seen.min.y, area.height(), finest);
    texelMetres = Math.max(texelX, texelY);
    float left = texelX * (stepBelow(seen.min.x / texelX) - MARGIN_PIXELS);
    float bottom = texelY * (stepBelow(seen.min.y / texelY) - MARGIN_PIXELS);
    float slack = 8 * texelMetres;
    float near = -Math.max(casters.max.z, seen.max.z) - slack;
    float far = slack - seen.min.z;
    if (stepPixels > 1) {
      float coarse = 8 * texelMetres;
      near = coarse * stepBelow(near / coarse);
      far = -coarse * stepBelow(-far / coarse);
    }
    worldToClip
        .setOrtho(
            left,
            left + texelX * area.width(),
            bottom + texelY * area.height(),
            bottom,
            near,
            far,
            true)
        .mul(worldToSun);
    frustum.set(worldToClip);
  }

  private float stepBelow(float pixels) {
    return stepPixels * (float) Math.floor(pixels / stepPixels);
  }

  private float texel(float metres, int pixels, float finest) {
    double least = Math.max(finest, metres / (pixels - 2 * MARGIN_PIXELS - stepPixels));
    return (float) Math.pow(SIZE_STEP, Math.ceil(Math.log(least) / Math.log(SIZE_STEP)));
  }

  private void addEdge(Vector3fc from, Vector3fc to, float floor, float ceiling) {
    float rise = to.y() - from.y();
    float safeRise = Math.abs(rise) < 1e-6f ? 1e-6f : rise;
    float atFloor = (floor - from.y()) / safeRise;
    float atCeiling = (ceiling - from.y()) / safeRise;
    float enter = Math.max(0, Math.min(atFloor, atCeiling));
    float leave = Math.min(1, Math.max(atFloor, atCeiling));
    if (enter <= leave) {
      seen.add(from.lerp(to, enter, point).mulPosition(worldToSun));
      seen.add(from.lerp(to, leave, point).mulPosition(worldToSun));
    }
  }
}
