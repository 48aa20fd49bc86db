package hotplate.codebread.view.world;

import hotplate.api.canvas.Color;
import hotplate.api.game.Game;
import hotplate.api.scene.Flame;
import hotplate.api.scene.Particles;
import hotplate.api.scene.Scene;
import hotplate.codebread.rules.state.AirSample;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.view.models.Hull;
import hotplate.codebread.view.models.Palette;
import hotplate.codebread.view.models.Piece;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;

/** Fires, meteors and the holes that they leave. */
final class Hazards {
  static final Flame FLAME = new Flame(Color.rgb(0xffd000), Color.rgb(0xe03c00), 1.2f, 1);

  /** Fires closer than this share a light: overlapping lights are slow, and glare. */
  private static final float SHARED_LIGHT_METRES = 2.5f;

  private static final float METEOR_METRES_PER_SECOND = 9;

  private static final float BLAST_SECONDS = 1.2f;

  private Hazards() {}

  static void fires(FrameContext frame, ShiftState state) {
    List<Body> lit = new ArrayList<>();
    for (Body body : state.bodies()) {
      if (body.burning()) {
        boolean lights = true;
        for (Body other : lit) {
          lights &= other.distanceTo(body.x, body.y) > SHARED_LIGHT_METRES;
        }
        if (lights) {
          lit.add(body);
        }
        fire(frame, body, lights);
      }
    }
  }

  private static void fire(FrameContext frame, Body body, boolean lights) {
    Scene scene = frame.scene();
    float x = frame.x(body);
    float z = frame.z(body);
    float y = body instanceof Prop ? 0.55f : 0.2f;
    float grown = 0.4f + 0.6f * FrameContext.eased(body.burningTicks * Game.TICK_SECONDS);
    float size = grown * (0.55f + 0.45f * Math.min(1, body.air.oxygen()));
    scene.fire(FLAME, frame.at(x, y, z + 0.3f).scale(1.6f * size, 2.3f * size, 1.6f * size), grown);
    if (lights) {
      scene.light(
          x,
          1.3f,
          z + 0.3f,
          3.2f,
          Palette.ORANGE,
          size * (1.1f + 0.2f * frame.sway(2.7f, body.id)));
    }
    scene.particles(Effects.EMBERS, frame.at(x, y + 0.4f, z), frame.seconds(), body.id);
    AirSample air = body.air;
    float drag =
        Math.min(1, air.density()) / Math.max(1, (float) Math.hypot(air.windX(), air.windY()) / 3);
    Particles smoke = Effects.SMOKE.withVelocity(air.windX() * drag, 0.8f, air.windY() * drag);
    scene.particles(smoke, frame.at(x, y + 1.1f * size, z), frame.seconds(), body.id);
  }

  static void breach(FrameContext frame, Breach breach) {
    switch (breach.stage) {
      case INCOMING -> meteor(frame, breach);
      case OPEN -> hole(frame, breach);
      case PATCHED -> {
        frame.draw(
            Piece.PLATE,
            FrameContext.PAINT,
            wall(frame, breach).translate(0, Hull.WALL_HEIGHT, 0),
            Color.WHITE);
        Matrix4f inside =
            wall(frame, breach).translate(0, 0.4f, -0.5f).rotateX((float) -Math.PI / 2);
        frame.draw(Piece.PLATE, FrameContext.PAINT, inside.scale(0.8f), Color.WHITE);
      }
    }
  }

  private static void meteor(FrameContext frame, Breach breach) {
    float secondsLeft = Math.max(0, breach.impactTick * Game.TICK_SECONDS - frame.seconds());
    float pulse = frame.sway(1.5f, 0);
    frame.ring(breach.x(), breach.y(), 1.5f + 0.1f * pulse, Palette.TOMATO);
    frame.ring(breach.x(), breach.y(), 0.8f, Palette.TOMATO);
    frame.scene().light(breach.x(), 1.4f, breach.y(), 3, Palette.TOMATO, 1 + 0.5f * pulse);
    float away = secondsLeft * METEOR_METRES_PER_SECOND;
    Matrix4f rock = wall(frame, breach).translate(0, 0.6f + away * 0.3f, 0.4f + away);
    frame
        .scene()
        .fire(
            FLAME,
            new Matrix4f(rock).translate(0, -0.4f, 0.2f).rotateX(1.28f).scale(1.5f, 3.6f, 1.5f),
            1);
    frame.draw(
        Piece.METEOR,
        FrameContext.FLAT,
        rock.rotateXYZ(away, away * 0.6f, 0).scale(1.3f),
        Color.WHITE);
  }

  private static void hole(FrameContext frame, Breach breach) {
    Scene scene = frame.scene();
    float age = frame.since(breach.impactTick);
    frame.draw(
        Piece.GASH,
        FrameContext.FLAT,
        wall(frame, breach).scale(0.8f + 0.2f * Math.min(2, breach.cells), 1, 1),
        Color.WHITE);
    scene.particles(Effects.SPARKS, wall(frame, breach).translate(0.3f, 0.9f, 0), age, breach.id);
    if (age < BLAST_SECONDS) {
      Matrix4f middle = frame.at(breach.x(), 0.9f, breach.y());
      scene.particles(Effects.BLAST, middle, age, breach.id);
      scene.particles(Effects.SHRAPNEL, middle, age, breach.id);
      float flash = frame.calm() ? 1 : 2.5f * (1 - age / BLAST_SECONDS);
      scene.light(breach.x(), 1.5f, breach.y(), 5, Palette.ORANGE, flash);
    }
  }

  /** The middle of the wall that is hit, with +z pointing out to space. */
  private static Matrix4f wall(FrameContext frame, Breach breach) {
    return frame
        .at(breach.wall.x(), 0, breach.wall.y())
        .rotateY(FrameContext.yaw(-breach.inward.dx(), -breach.inward.dy()));
  }
}
