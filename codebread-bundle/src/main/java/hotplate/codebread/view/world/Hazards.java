package hotplate.codebread.view.world;

import hotplate.api.canvas.Color;
import hotplate.api.game.Game;
import hotplate.api.scene.Flame;
import hotplate.api.scene.Particles;
import hotplate.api.scene.Scene;
import hotplate.codebread.rules.catalog.Doorway;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Breath;
import hotplate.codebread.rules.state.Door;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.RoomState;
import hotplate.codebread.rules.state.Run;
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
  private static final float GUST_DENSITY = 0.08f;
  private static final float BLAST_SECONDS = 1.2f;

  private Hazards() {}

  static void fires(Stage stage, Run run) {
    List<Body> lit = new ArrayList<>();
    for (Body body : run.bodies()) {
      if (body.burning()) {
        boolean lights = true;
        for (Body other : lit) {
          lights &= other.distanceTo(body.x, body.y) > SHARED_LIGHT_METRES;
        }
        if (lights) {
          lit.add(body);
        }
        fire(stage, body, lights);
      }
    }
  }

  private static void fire(Stage stage, Body body, boolean lights) {
    Scene scene = stage.scene();
    float x = stage.x(body);
    float z = stage.z(body);
    float y = body instanceof Prop ? 0.55f : 0.2f;
    float grown = 0.4f + 0.6f * Stage.eased(body.burningTicks * Game.TICK_SECONDS);
    float size = grown * (0.55f + 0.45f * Math.min(1, body.air.oxygen()));
    scene.fire(FLAME, stage.at(x, y, z + 0.3f).scale(1.6f * size, 2.3f * size, 1.6f * size), grown);
    if (lights) {
      scene.light(
          x,
          1.3f,
          z + 0.3f,
          3.2f,
          Palette.ORANGE,
          size * (1.1f + 0.2f * stage.sway(2.7f, body.id)));
    }
    scene.particles(Effects.EMBERS, stage.at(x, y + 0.4f, z), stage.seconds(), body.id);
    Breath air = body.air;
    float drag =
        Math.min(1, air.density()) / Math.max(1, (float) Math.hypot(air.windX(), air.windY()) / 3);
    Particles smoke = Effects.SMOKE.withVelocity(air.windX() * drag, 0.8f, air.windY() * drag);
    scene.particles(smoke, stage.at(x, y + 1.1f * size, z), stage.seconds(), body.id);
  }

  /** Shows the wind in an open door between unequal rooms, which would else push people unseen. */
  static void gust(Stage stage, Run run, Door door) {
    Doorway way = door.way;
    List<RoomState> rooms = run.world().rooms;
    float fall =
        rooms.get(way.roomBefore()).air.density() - rooms.get(way.roomAfter()).air.density();
    if (!door.shut() && Math.abs(fall) > GUST_DENSITY) {
      Color mist = Color.WHITE.withAlpha(Math.abs(fall) * 3);
      float yaw = way.eastWest() ? Stage.yaw(fall, 0) : Stage.yaw(0, fall);
      Matrix4f start = stage.at(way.x(), 0.7f, way.y()).rotateY(yaw).translate(0, 0, -1.3f);
      stage.scene().particles(Effects.GUST.withColors(mist, mist), start, stage.seconds(), door.id);
    }
  }

  static void breach(Stage stage, Run run, Breach breach) {
    switch (breach.stage) {
      case INCOMING -> meteor(stage, breach);
      case OPEN -> hole(stage, breach, run.world().rooms.get(breach.room).air.density());
      case PATCHED -> {
        stage.draw(
            Piece.PLATE,
            Stage.PAINT,
            wall(stage, breach).translate(0, Hull.WALL_HEIGHT, 0),
            Color.WHITE);
        Matrix4f inside =
            wall(stage, breach).translate(0, 0.4f, -0.5f).rotateX((float) -Math.PI / 2);
        stage.draw(Piece.PLATE, Stage.PAINT, inside.scale(0.8f), Color.WHITE);
      }
    }
  }

  private static void meteor(Stage stage, Breach breach) {
    float secondsLeft = Math.max(0, breach.impactTick * Game.TICK_SECONDS - stage.seconds());
    float pulse = stage.sway(1.5f, 0);
    stage.ring(breach.x(), breach.y(), 1.5f + 0.1f * pulse, Palette.TOMATO);
    stage.ring(breach.x(), breach.y(), 0.8f, Palette.TOMATO);
    stage.scene().light(breach.x(), 1.4f, breach.y(), 3, Palette.TOMATO, 1 + 0.5f * pulse);
    float away = secondsLeft * METEOR_METRES_PER_SECOND;
    Matrix4f rock = wall(stage, breach).translate(0, 0.6f + away * 0.3f, 0.4f + away);
    stage
        .scene()
        .fire(
            FLAME,
            new Matrix4f(rock).translate(0, -0.4f, 0.2f).rotateX(1.28f).scale(1.5f, 3.6f, 1.5f),
            1);
    stage.draw(
        Piece.METEOR, Stage.FLAT, rock.rotateXYZ(away, away * 0.6f, 0).scale(1.3f), Color.WHITE);
  }

  private static void hole(Stage stage, Breach breach, float density) {
    Scene scene = stage.scene();
    float age = stage.since(breach.impactTick);
    stage.draw(
        Piece.GASH,
        Stage.FLAT,
        wall(stage, breach).scale(0.8f + 0.2f * Math.min(2, breach.cells), 1, 1),
        Color.WHITE);
    scene.particles(Effects.SPARKS, wall(stage, breach).translate(0.3f, 0.9f, 0), age, breach.id);
    if (age < BLAST_SECONDS) {
      Matrix4f middle = stage.at(breach.x(), 0.9f, breach.y());
      scene.particles(Effects.BLAST, middle, age, breach.id);
      scene.particles(Effects.SHRAPNEL, middle, age, breach.id);
      float flash = stage.calm() ? 1 : 2.5f * (1 - age / BLAST_SECONDS);
      scene.light(breach.x(), 1.5f, breach.y(), 5, Palette.ORANGE, flash);
    }
    if (density < 0.04f) {
      return;
    }
    Color mist = Palette.ICE.withAlpha(0.25f + 0.6f * Math.min(1, density));
    scene.particles(
        Effects.JET.withColors(mist, mist.withAlpha(0.05f)),
        wall(stage, breach).translate(0, 0.8f, -0.3f),
        age,
        breach.id);
    Particles draught =
        Effects.DRAUGHT.withColors(
            Color.WHITE.withAlpha(0.2f), Color.WHITE.withAlpha(mist.alpha()));
    for (int ray = -2; ray <= 2; ray++) {
      Matrix4f start =
          wall(stage, breach).translate(0, 0.6f, -0.4f).rotateY(ray * 0.5f).translate(0, 0, -3);
      scene.particles(draught, start, age + ray * 0.37f + 1, breach.id + ray);
    }
  }

  /** The middle of the wall that is hit, with +z pointing out to space. */
  private static Matrix4f wall(Stage stage, Breach breach) {
    return stage
        .at(breach.wall.x(), 0, breach.wall.y())
        .rotateY(Stage.yaw(-breach.inward.dx(), -breach.inward.dy()));
  }
}
