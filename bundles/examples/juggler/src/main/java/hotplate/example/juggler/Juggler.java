package hotplate.example.juggler;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.game.Game;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Axis;
import hotplate.api.input.Input;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Material;
import hotplate.api.scene.Scene;
import hotplate.api.shape.Shape;
import hotplate.kit.save.StateFormat;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * A paddle keeps under a ball, and throws it higher each time. Left and right blow the ball aside.
 */
final class Juggler implements Game {
  private static final float GRAVITY = 30;
  private static final float FIRST_THROW = 8;
  private static final float HIGHEST_THROW = 18;
  private static final float REACH = 0.1f;
  private static final float FLOOR = -1.5f;
  private static final float WALL = 4;
  private static final Camera CAMERA = Camera.orbit(new Vector3f(0, 1.2f, 0), 15, 0, 12, 42);
  private static final MeshData BALL =
      Shape.sphere(0.35f, 16).at(0, 0.35f, 0).colored(Color.rgb(0xff7043)).mesh();
  private static final MeshData PADDLE =
      Shape.box(1.8f, 0.2f, 1.2f, 0.06f).at(0, -0.1f, 0).colored(Color.rgb(0x4f7cff)).mesh();
  private static final MeshData GROUND =
      Shape.box(11, 0.3f, 4, 0.1f).at(0, FLOOR - 0.15f, 0).colored(Color.rgb(0x8fbf9a)).mesh();

  /** In metres and seconds; the paddle's top is at y = 0. */
  static final class Ball {
    float x;
    float y = 2;
    float speedX = 1.5f;
    float speedY;
    int catches;
    int drops;
  }

  private final StateFormat<Ball> format;
  private final Ball ball;

  Juggler(StateFormat<Ball> format, Ball ball) {
    this.format = format;
    this.ball = ball;
  }

  @Override
  public void tick(Input input) {
    ball.speedX += 6 * input.player(0).value(Axis.X) * TICK_SECONDS;
    if (Math.abs(ball.x) > WALL) {
      ball.speedX = Math.copySign(1.5f, -ball.x);
    }
    ball.speedY -= GRAVITY * TICK_SECONDS;
    ball.x += ball.speedX * TICK_SECONDS;
    ball.y += ball.speedY * TICK_SECONDS;
    if (ball.speedY < 0 && Math.abs(ball.y) < REACH) {
      ball.catches++;
      ball.y = 0;
      ball.speedY = Math.min(HIGHEST_THROW, FIRST_THROW + 0.7f * ball.catches);
    }
    if (ball.y < FLOOR) {
      ball.drops++;
      ball.catches = 0;
      ball.y = 2;
      ball.speedY = 0;
    }
  }

  @Override
  public void describe(Scene scene, float alpha) {
    float behind = (1 - alpha) * TICK_SECONDS;
    float x = ball.x - behind * ball.speedX;
    scene.view(CAMERA);
    scene.draw(GROUND, Material.MATT, new Matrix4f());
    scene.draw(PADDLE, Material.SATIN, new Matrix4f().translation(x, 0, 0));
    scene.draw(
        BALL, Material.GLOSSY, new Matrix4f().translation(x, ball.y - behind * ball.speedY, 0));
    scene
        .canvas()
        .text(
            "Catches " + ball.catches + "    Drops " + ball.drops,
            32,
            40,
            TextStyle.of(28, Color.WHITE).withBold().withHalo(Color.BLACK.withAlpha(0.5f)));
  }

  @Override
  public Snapshot snapshot() {
    return format.snapshot(ball);
  }

  @Override
  public Map<String, Object> state() {
    return Map.of("catches", ball.catches, "drops", ball.drops);
  }
}
