package hotplate.api.scene;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.model.Pose;
import hotplate.api.sprite.Sprite;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.osgi.annotation.versioning.ProviderType;

/**
 * One frame, described from nothing: add a view, light the world, put things in it, and write on
 * the canvas. The world is described once, in any order, and every view shows it.
 *
 * <p>Matrices are copied at once, so one scratch matrix serves every call, and drawing allocates
 * nothing. Keep meshes in fields: the renderer holds each on the GPU for as long as it is drawn. An
 * asset that is missing or broken is drawn as a placeholder, and named once in the log.
 *
 * <p>Implemented by the renderer. Called on the frame thread, until the frame ends.
 */
@ProviderType
public interface Scene {
  /** The most views that a frame can have. */
  int MAX_VIEWS = 4;

  /** The most point lights that one view shows; past that, those nearest its target are kept. */
  int MAX_LIGHTS_PER_VIEW = 256;

  /** Shows the world through a camera on the whole screen. */
  default View view(Camera camera) {
    return view(camera, Viewport.FULL);
  }

  /**
   * Shows the world through a camera on a part of the screen. Views should not overlap.
   *
   * @throws IllegalStateException past {@link #MAX_VIEWS}
   */
  View view(Camera camera, Viewport viewport);

  /** Shows the world with no perspective on the whole screen. */
  default View view(OrthographicCamera camera) {
    return view(camera, Viewport.FULL);
  }

  /** Shows the world with no perspective on a part of the screen. */
  default View view(OrthographicCamera camera, Viewport viewport) {
    return view(camera.approximation(), viewport);
  }

  /** The layer over the whole screen, above every view's own canvas. */
  Canvas canvas();

  /** Sets the game time that fires, the air overlay and material shaders move by. */
  void time(double seconds);

  /** Sets the background, the ambient light and the sun, in place of {@link Lighting#DAY}. */
  void lighting(Lighting lighting);

  /**
   * Lights the scene by a picture of its surroundings, in place of the sky and the ground.
   *
   * @since 1.1
   */
  default void environment(Environment environment) {}

  /** Adds a point light that fades to nothing at {@code radius}. An intensity of 1 is a lamp. */
  void light(float x, float y, float z, float radius, Color color, float intensity);

  /** Adds a mesh in its own colours. */
  default void draw(MeshData mesh, Material material, Matrix4fc transform) {
    draw(mesh, material, transform, Color.WHITE);
  }

  /**
   * Adds a mesh. Those with the same mesh and material are drawn together, as instances.
   *
   * @param tint multiplies the colour; with an alpha below 1 the mesh is see-through
   */
  void draw(MeshData mesh, Material material, Matrix4fc transform, Color tint);

  /** Adds the glTF asset {@code pack:path} at rest, with its own materials and lights. */
  void model(String modelId, Matrix4fc transform, Color tint);

  /**
   * Adds a glTF asset in a pose, which is read at once. A clip or a joint that the model lacks is
   * named once in the log.
   *
   * @since 1.1
   */
  default void model(String modelId, Pose pose, Matrix4fc transform, Color tint) {
    model(modelId, transform, tint);
  }

  /**
   * Adds a sprite that faces +z, with its pivot at a place. Sprites are not lit. Meshes hide them,
   * nearer ones cover farther ones, and at one depth later ones cover earlier ones.
   *
   * @param degrees how far it is turned about its pivot, anticlockwise
   * @param tint multiplies its colours and its alpha
   */
  default void sprite(
      Sprite sprite,
      float x,
      float y,
      float z,
      float width,
      float height,
      float degrees,
      Color tint) {
    var transform = new Matrix4f().translation(x, y, z).rotateZ((float) Math.toRadians(degrees));
    sprite(sprite, transform.scale(width, height, 1), tint);
  }

  /**
   * Adds a sprite that, before the transform, is 1 by 1 and faces +z with its pivot at the origin.
   */
  default void sprite(Sprite sprite, Matrix4fc transform, Color tint) {
    // A renderer with no sprites heeds a texture's alpha only on a see-through mesh.
    Color seeThrough = tint.withAlpha(Math.min(tint.alpha(), 254 / 255f));
    draw(sprite.mesh(), Material.MATT.withTexture(sprite.imageId()), transform, seeThrough);
  }

  /**
   * Adds a flame that, before the transform, is 1 wide and rises from the origin to y = 1. It turns
   * to face each camera and glows, but lights nothing: add a {@link #light} for that.
   *
   * @param strength from 0 (out) to 1 (roaring)
   */
  void fire(Flame flame, Matrix4fc transform, float strength);

  /**
   * Adds particles as they stand at an age. They have no state: the same arguments give the same
   * picture, so they survive swaps and saves for nothing.
   *
   * @param seed tells one emitter from another of the same kind
   */
  void particles(Particles particles, Matrix4fc transform, double ageSeconds, int seed);

  /** Tints every view by the air at each pixel's place in the world. */
  void air(AirOverlay overlay);

  /**
   * The same, with up to three tints in place of {@link AirTint#STANDARD}. So that colour is never
   * the only cue, the first is striped, the second dotted and the third wavy. The debug view leaves
   * out the third.
   *
   * @throws IllegalArgumentException past {@link AirTint#MAX_TINTS}
   * @since 1.1
   */
  default void air(AirOverlay overlay, List<AirTint> tints) {
    air(overlay);
  }

  /**
   * Sets the smoke that every view shows. A renderer written for 1.0 draws none.
   *
   * @since 1.1
   */
  default void smoke(Smoke smoke) {}
}
