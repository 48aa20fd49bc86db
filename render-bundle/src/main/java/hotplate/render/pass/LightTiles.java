package hotplate.render.pass;

import hotplate.api.scene.Scene;
import hotplate.render.scene.FrameScene;
import hotplate.render.scene.SceneView;
import hotplate.render.vulkan.RecycledList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3f;

/**
 * Chooses the point lights that a view can see, and finds the tiles of the view that each reaches.
 */
final class LightTiles {
  private static final int COLUMNS = 32;
  private static final int ROWS = 16;

  static final int TILES = COLUMNS * ROWS;
  static final int MASK_BYTES = TILES * Scene.MAX_LIGHTS_PER_VIEW / Byte.SIZE;

  /** Word after word, each for all tiles, as view.glsl has them. */
  final int[] masks = new int[MASK_BYTES / Integer.BYTES];

  private int words;

  private final float[] rayX = new float[TILES];
  private final float[] rayY = new float[TILES];
  private final float[] rayZ = new float[TILES];
  private final Vector3f ray = new Vector3f();
  private final Vector3f other = new Vector3f();
  private final Vector3f target = new Vector3f();
  private final Comparator<FrameScene.Light> nearestFirst =
      Comparator.comparingDouble(light -> light.position.distance(target) - light.radius);

  /** How many words of each tile's mask are in use; at least one. */
  int words() {
    return words;
  }

  /** Fills {@code chosen} with the lights that the bits of the masks stand for. */
  void assign(
      RecycledList<FrameScene.Light> lights, SceneView view, List<FrameScene.Light> chosen) {
    choose(lights, view, chosen);
    words = Math.max(1, (chosen.size() + Integer.SIZE - 1) / Integer.SIZE);
    Arrays.fill(masks, 0, words() * TILES, 0);
    if (chosen.isEmpty()) {
      return;
    }
    if (view.orthographic()) {
      assignInParallel(view, chosen);
      return;
    }
    for (int tile = 0; tile < TILES; tile++) {
      int row = tile / COLUMNS;
      view.ray((tile % COLUMNS + 0.5f) * 2 / COLUMNS - 1, (row + 0.5f) * 2 / ROWS - 1, ray);
      rayX[tile] = ray.x;
      rayY[tile] = ray.y;
      rayZ[tile] = ray.z;
    }
    // No tile looks larger than one in the middle of the view. Its pixels may stray from it by 3.
    double tileAngle =
        Math.asin(view.ray(0, 0, ray).distance(view.ray(1f / COLUMNS, 1f / ROWS, other)))
            + 3 * view.pixelAngle();
    for (int i = 0; i < chosen.size(); i++) {
      FrameScene.Light light = chosen.get(i);
      float distance = light.position.sub(view.eye, ray).length();
      float leastDot =
          distance > light.radius
              ? distance * (float) Math.cos(Math.asin(light.radius / distance) + tileAngle)
              : Float.NEGATIVE_INFINITY;
      int first = i / Integer.SIZE * TILES;
      int bit = 1 << (i % Integer.SIZE);
      for (int tile = 0; tile < TILES; tile++) {
        if (rayX[tile] * ray.x + rayY[tile] * ray.y + rayZ[tile] * ray.z >= leastDot) {
          masks[first + tile] |= bit;
        }
      }
    }
  }

  /** With no perspective, a light reaches the tiles under its disc. */
  private void assignInParallel(SceneView view, List<FrameScene.Light> chosen) {
    float tileWidth = view.pixelMetres() * view.area.width() / COLUMNS;
    float tileHeight = view.pixelMetres() * view.area.height() / ROWS;
    float slack = (float) Math.hypot(tileWidth, tileHeight) / 2 + 3 * view.pixelMetres();
    for (int i = 0; i < chosen.size(); i++) {
      FrameScene.Light light = chosen.get(i);
      Vector3f clip = view.worldToClip.transformPosition(light.position, ray);
      for (int tile = 0; tile < TILES; tile++) {
        int row = tile / COLUMNS;
        float x = (tile % COLUMNS + 0.5f - (clip.x + 1) * COLUMNS / 2) * tileWidth;
        float y = (row + 0.5f - (clip.y + 1) * ROWS / 2) * tileHeight;
        if (x * x + y * y <= (light.radius + slack) * (light.radius + slack)) {
          masks[i / Integer.SIZE * TILES + tile] |= 1 << (i % Integer.SIZE);
        }
      }
    }
  }

  private void choose(
      RecycledList<FrameScene.Light> lights, SceneView view, List<FrameScene.Light> chosen) {
    chosen.clear();
    for (int i = 0; i < lights.size(); i++) {
      FrameScene.Light light = lights.get(i);
      if (view.frustum.testSphere(light.position, light.radius)) {
        chosen.add(light);
      }
    }
    if (chosen.size() > Scene.MAX_LIGHTS_PER_VIEW) {
      target.set(view.target);
      chosen.sort(nearestFirst);
      chosen.subList(Scene.MAX_LIGHTS_PER_VIEW, chosen.size()).clear();
    }
  }
}
