package hotplate.codebread.view.world;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.game.Game;
import hotplate.api.model.Pose;
import hotplate.api.scene.Material;
import hotplate.api.scene.Scene;
import hotplate.api.words.Words;
import hotplate.codebread.rules.catalog.Look;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.view.models.Meshes;
import hotplate.codebread.view.models.Palette;
import hotplate.codebread.view.models.Piece;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/**
 * What one frame is drawn with.
 *
 * @param seconds the game time of this frame
 * @param alpha how far the frame is from the tick before last to the last
 * @param calm whether the player wants less movement
 * @param scratch the matrix that {@link #at} hands out
 * @param pose is filled anew for each model
 * @param words the language of this machine
 */
public record FrameContext(
    Scene scene,
    Meshes meshes,
    float seconds,
    float alpha,
    boolean calm,
    Matrix4f scratch,
    Pose pose,
    Words words) {
  /** The clip that a pack's model plays when it does nothing else. */
  static final String IDLE = "idle";

  /** In place of a clip, for what is dead or broken. */
  static final String STILL = "";

  static final Material PAINT = Material.MATT;
  static final Material FLAT = Material.MATT.withoutShadow();
  static final Material GLOW = FLAT.withEmission(0.9f);

  /** A body's x in this frame. */
  public float x(Body body) {
    return body.previousX + (body.x - body.previousX) * alpha;
  }

  /** A body's z in this frame. */
  public float z(Body body) {
    return body.previousY + (body.y - body.previousY) * alpha;
  }

  /** Swings between -1 and 1 for decoration, and so stays at 0 under reduced motion. */
  public float sway(float hertz, float phase) {
    return calm ? 0 : (float) Math.sin(seconds * hertz * 2 * Math.PI + phase);
  }

  /** Seconds since a tick. */
  public float since(int tick) {
    return Math.max(0, seconds - tick * Game.TICK_SECONDS);
  }

  /** A translation, good until the next call. */
  Matrix4f at(float x, float y, float z) {
    return scratch.translation(x, y, z);
  }

  /** A copy of a transform to build on, good until the next call. */
  Matrix4f from(Matrix4fc transform) {
    return scratch.set(transform);
  }

  /** Draws a look: its pack's model if it has one, or else the mesh. */
  void draw(Look look, MeshData mesh, Matrix4fc transform, Color tint) {
    draw(look, mesh, transform, tint, IDLE, 0);
  }

  /**
   * Likewise, with the clip that a model plays, and a number that keeps like things out of step.
   */
  void draw(Look look, MeshData mesh, Matrix4fc transform, Color tint, String clip, int phase) {
    Matrix4f scaled = from(transform).scale(look.scale());
    if (look.model().isEmpty()) {
      scene.draw(mesh, PAINT, scaled, tint);
    } else {
      boolean moves = !clip.equals(STILL) && !(calm && clip.equals(IDLE));
      pose.clear().loop(moves ? clip : IDLE, moves ? seconds + 0.37 * phase : 0).orFirstClip();
      scene.model(look.model(), pose, scaled, tint);
    }
  }

  void draw(Piece piece, Material material, Matrix4fc transform, Color tint) {
    scene.draw(meshes.of(piece), material, transform, tint);
  }

  /** A ring on the floor. */
  void ring(float x, float z, float radius, Color color) {
    draw(Piece.RING, FLAT.withEmission(0.5f), at(x, 0.03f, z).scale(radius), color);
  }

  /** Darker as a body is harmed. */
  static Color soot(Body body) {
    return Color.WHITE.mix(Palette.CHAR.mix(Palette.SLATE, 0.3f), 1 - body.healthShare());
  }

  /** Eases from 0 to 1, and stays there. */
  static float eased(float share) {
    float t = Math.max(0, Math.min(1, share));
    return t * t * (3 - 2 * t);
  }

  /** A number from 0 to 1 that looks random, and is the same for the same arguments. */
  static float chance(int one, int other) {
    int mixed = (one * 31_337 + other) * 0x9e3779b1;
    mixed = (mixed ^ mixed >>> 15) * 0x85ebca6b;
    return ((mixed ^ mixed >>> 13) >>> 8) / (float) (1 << 24);
  }

  /** The turn about y that takes +z to a direction on the map. */
  static float yaw(float dx, float dy) {
    return (float) Math.atan2(dx, dy);
  }
}
