package hotplate.bench.render;

import hotplate.api.canvas.Color;
import hotplate.api.game.Game;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.api.scene.Flame;
import hotplate.api.scene.Particles;
import hotplate.api.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Vector3fc;

/** A real game, in which two people pace to and fro. */
final class PacingPlayers implements Workload {
  private static final List<String> PACES = List.of("left", "up", "right", "down");
  private static final int PACE_TICKS = 25;
  private static final Particles EXPLOSION =
      Particles.stream(200, 1)
          .withScatter(5, 2)
          .withColors(Color.rgb(0xffe080), Color.rgb(0xff4010))
          .withGlow(3)
          .withTrail(0.08f);

  private final Game game;
  private final int ticksPerFrame;
  private final boolean ablaze;
  private final List<Input> inputs = new ArrayList<>();
  private final Matrix4f transform = new Matrix4f();
  private final CameraRecorder cameras = new CameraRecorder();
  private int ticks;

  /**
   * With {@code ablaze}, flames and an explosion stand before each camera, so that no effect rests.
   */
  PacingPlayers(Game game, int ticksPerFrame, boolean ablaze) {
    this.game = game;
    this.ticksPerFrame = ticksPerFrame;
    this.ablaze = ablaze;
    for (int pace = 0; pace < PACES.size(); pace++) {
      inputs.add(Input.of(holding(pace), holding(pace + 2)));
    }
  }

  private static PlayerInput holding(int pace) {
    return new PlayerInput(Set.of(PACES.get(pace % PACES.size())), List.of(), Map.of());
  }

  @Override
  public void advance() {
    for (int i = 0; i < ticksPerFrame; i++) {
      game.tick(inputs.get(ticks++ / PACE_TICKS % inputs.size()));
    }
  }

  @Override
  public void describe(Scene scene) {
    if (!ablaze) {
      game.describe(scene, 1);
      return;
    }
    cameras.forwardTo(scene);
    game.describe(cameras, 1);
    for (int i = 0; i < cameras.targets().size(); i++) {
      Vector3fc at = cameras.targets().get(i);
      for (int side = -1; side <= 1; side += 2) {
        float x = at.x() + 2 * side;
        scene.fire(Flame.FIRE, transform.translation(x, 0, at.z()).scale(1, 1.7f, 1), 1);
        scene.light(x, 1, at.z(), 3.5f, Flame.FIRE.edge(), 1);
      }
      scene.particles(
          EXPLOSION, transform.translation(at.x(), 1, at.z() - 2), ticks * Game.TICK_SECONDS, i);
    }
  }

  @Override
  public void close() {
    game.close();
  }
}
