package hotplate.qubi.view;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Material;
import hotplate.api.scene.Particles;
import hotplate.api.scene.Scene;
import hotplate.api.shape.Shape;
import hotplate.qubi.rules.Area;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * What is round a board: haze, stars and floating islands. It is still, so a game at rest needs no
 * frames.
 */
final class Scenery {
  private static final Material SOLID = Material.MATT.withoutShadow();
  private static final Particles STARS = Particles.stream(220, 1).withBox(1, 0.05f, 0.9f);

  /** Side, distance from the board's edge, distance toward the camera, height and size. */
  private static final float[][] ISLANDS = {
    {-1, 1.55f, -0.55f, -0.5f, 1.08f},
    {-1, 2.2f, 0.5f, -0.9f, 0.62f},
    {1, 1.65f, 0.5f, -0.7f, 1.15f},
    {1, 2, -0.5f, -0.9f, 0.6f}
  };

  private final MeshCache cache = new MeshCache();
  private final Matrix4f place = new Matrix4f();

  void drawSky(Scene scene, Camera camera, Look look) {
    Vector3f sight = camera.target().sub(camera.eye(), new Vector3f());
    float distance = sight.length();
    Quaternionf facing = new Quaternionf().rotationTo(new Vector3f(0, -1, 0), sight);
    Vector3f far = sight.mul(1.5f, new Vector3f()).add(camera.eye());
    place.translationRotateScale(far, facing, distance);
    Particles stars =
        STARS
            .withColors(look.rim().withAlpha(0.45f), look.glow())
            .withSizes(distance * 0.0026f, distance * 0.0008f);
    scene.particles(stars, place, 0, 7);
    Color haze = look.glow().withAlpha(0.16f);
    Particles disc =
        Particles.burst(1, 1).withColors(haze, haze).withSizes(distance * 0.6f, distance * 0.6f);
    scene.particles(disc, place, 0.3, 7);
  }

  /** Islands to the left and the right of an area, as a camera with this yaw sees it. */
  void drawIslands(Scene scene, Area area, float yawDegrees, Look look) {
    float yaw = (float) Math.toRadians(yawDegrees);
    float across = (float) (area.width() * Math.cos(yaw) + area.height() * Math.sin(yaw)) / 2;
    float scale = Math.max(0.8f, area.height() / 7f);
    for (int i = 0; i < ISLANDS.length; i++) {
      float[] island = ISLANDS[i];
      place
          .translation(area.x() + (area.width() - 1) / 2f, 0, area.y() + (area.height() - 1) / 2f)
          .rotateY(yaw)
          .translate(
              island[0] * (across + island[1] * scale), island[3] * scale, island[2] * 3.5f * scale)
          .scale(island[4] * scale);
      scene.draw(island(look, i % 2 == 0), SOLID, place.rotateY(0.3f * i - 0.5f));
    }
  }

  /** About 2 across, with its ground at the origin. */
  MeshData island(Look look, boolean crowded) {
    return cache.get(crowded ? "island" : "islet", look, () -> islandOf(look, crowded));
  }

  /** An island with nothing on it. */
  MeshData ground(Look look) {
    return cache.get("ground", look, () -> groundOf(look));
  }

  private static Shape islandOf(Look look, boolean crowded) {
    Shape prop = look.prop().shape(look.foliage());
    Shape stone = Shape.sphere(0.13f, 5).faceted().colored(look.wall());
    return crowded
        ? groundOf(look)
            .plus(
                prop.scaled(1.15f).at(-0.2f, 0, -0.18f),
                prop.scaled(0.72f).turnedY(20).at(0.4f, 0, 0.2f),
                stone.at(-0.3f, 0.03f, 0.45f))
        : groundOf(look).plus(prop.scaled(1.2f), stone.at(0.45f, 0.03f, 0.3f));
  }

  private static Shape groundOf(Look look) {
    return Shape.of(
            Shape.lathe(7, 0.84f, -0.14f, 0.86f, -0.06f, 0.78f, 0).colored(look.rim()),
            Shape.lathe(7, 0.03f, -1.5f, 0.45f, -0.85f, 0.78f, -0.14f).colored(look.wall()),
            Shape.lathe(5, 0.02f, -1.1f, 0.36f, -0.2f).at(0.36f, 0, 0.25f).colored(look.wall()))
        .faceted();
  }
}
