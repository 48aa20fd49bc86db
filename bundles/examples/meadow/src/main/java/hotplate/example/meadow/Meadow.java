package hotplate.example.meadow;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.Pointer;
import hotplate.api.scene.OrthographicCamera;
import hotplate.api.scene.Scene;
import hotplate.api.sprite.NineSlice;
import hotplate.api.sprite.Sprite;
import hotplate.kit.save.StateFormat;
import java.util.Map;
import org.joml.Vector3f;

/** A hedgehog walks to where the player clicks, and eats the apples there. A tile is 1 wide. */
final class Meadow implements Game {
  private static final OrthographicCamera CAMERA = OrthographicCamera.centredOn(0, 0, 9);
  private static final float STEP = 4f / 60;

  private static final Sprite SHEET =
      Sprite.of("meadow:assets/sheet.png", 64, 32).withNearestFilter();
  private static final Sprite GRASS = SHEET.cell(0, 16, 16);
  private static final Sprite FLOWERS = SHEET.cell(1, 16, 16);
  private static final Sprite APPLE = SHEET.cell(2, 16, 16);
  private static final NineSlice SIGN = NineSlice.of(SHEET.cell(3, 16, 16), 5).withScale(5);
  private static final Sprite HEDGEHOG = SHEET.region(0, 16, 32, 16).withPivot(0.5f, 0.9f);
  private static final Sprite TREE = SHEET.cell(6, 16, 16).withPivot(0.5f, 1);
  private static final float[][] TREES = {
    {-6, -1}, {-3.5f, -3.6f}, {1, 1}, {5, -2.4f}, {6.4f, 1.6f}
  };
  private static final TextStyle INK = TextStyle.of(24, Color.rgb(0x4a3020));
  private static final String[] CHEERS = {
    "Click to walk", "Köstlich!", "おいしい！", "真好吃！", "맛있어요!", "Вкусно!"
  };

  /** All that a save holds. */
  static final class State {
    int tick;
    int apples;
    float x;
    float y;
    float stepX;
    float stepY;
    float goalX;
    float goalY;
    boolean facesLeft;
  }

  private final GameContext context;
  private final StateFormat<State> format;
  private final State state;

  Meadow(GameContext context, StateFormat<State> format, State state) {
    this.context = context;
    this.format = format;
    this.state = state;
  }

  @Override
  public void tick(Input input) {
    if (input.player(0).wasPressed(Action.BACK)) {
      context.leave();
    }
    state.tick++;
    Pointer pointer = input.pointer();
    if (pointer.clicked()) {
      Vector3f goal = CAMERA.ray(pointer.x(), pointer.y(), pointer.aspect()).atZ(0).orElseThrow();
      state.goalX = goal.x;
      state.goalY = goal.y;
      state.facesLeft = goal.x < state.x;
    }
    float distance = distanceTo(state.goalX, state.goalY);
    float share = distance < STEP ? 0 : STEP / distance;
    state.stepX = (state.goalX - state.x) * share;
    state.stepY = (state.goalY - state.y) * share;
    state.x += state.stepX;
    state.y += state.stepY;
    if (distanceTo(appleX(), appleY()) < 0.6f) {
      state.apples++;
    }
  }

  private float distanceTo(float x, float y) {
    return (float) StrictMath.hypot(x - state.x, y - state.y);
  }

  private float appleX() {
    return (state.apples * 7 + 8) % 11 - 5;
  }

  private float appleY() {
    return (state.apples * 4 + 1) % 6 - 3;
  }

  @Override
  public void describe(Scene scene, float alpha) {
    Canvas canvas = scene.view(CAMERA).canvas();
    int columns = (int) Math.ceil(CAMERA.height() * canvas.width() / canvas.height() / 2);
    for (int y = -4; y <= 4; y++) {
      for (int x = -columns; x <= columns; x++) {
        Sprite tile = (x * x * 3 + y * 5 + x * y) % 7 == 1 ? FLOWERS : GRASS;
        scene.sprite(tile, x, y, -20, 1, 1, 0, Color.WHITE);
      }
    }
    // What stands lower in the picture is nearer, so z is minus y.
    for (float[] tree : TREES) {
      scene.sprite(TREE, tree[0], tree[1], -tree[1], 2, 2, 0, Color.WHITE);
    }
    float sway = 10 * (float) Math.sin((state.tick + alpha) / 12);
    scene.sprite(APPLE, appleX(), appleY(), -appleY(), 1, 1, sway, Color.WHITE);
    boolean walking = state.stepX != 0 || state.stepY != 0;
    Sprite pose = HEDGEHOG.cell(walking ? state.tick / 6 % 2 : 0, 16, 16);
    float x = state.x - state.stepX * (1 - alpha);
    float y = state.y - state.stepY * (1 - alpha);
    scene.sprite(state.facesLeft ? pose.flippedX() : pose, x, y, -y, 1, 1, 0, Color.WHITE);

    String cheer = CHEERS[state.apples == 0 ? 0 : 1 + (state.apples - 1) % (CHEERS.length - 1)];
    canvas.nineSlice(SIGN, 20, 20, 180 + canvas.textWidth(cheer, INK), 90, Color.WHITE);
    canvas.sprite(APPLE, 36, 32, 64, 64, Color.WHITE);
    canvas.text(Integer.toString(state.apples), 104, 65, INK.withSize(32).withBold());
    canvas.text(cheer, 164, 65, INK);
  }

  @Override
  public Snapshot snapshot() {
    return format.builder(state).build();
  }

  @Override
  public Map<String, Object> state() {
    return Map.of("apples", state.apples, "x", state.x, "y", state.y);
  }
}
