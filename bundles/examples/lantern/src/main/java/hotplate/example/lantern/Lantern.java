package hotplate.example.lantern;

import hotplate.api.asset.MeshData;
import hotplate.api.audio.Sound;
import hotplate.api.audio.Tone;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.Disc;
import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.input.Axis;
import hotplate.api.input.Input;
import hotplate.api.input.Key;
import hotplate.api.input.PadAxis;
import hotplate.api.input.PadButton;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Prompts;
import hotplate.api.scene.AirOverlay;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Flame;
import hotplate.api.scene.Lighting;
import hotplate.api.scene.Material;
import hotplate.api.scene.MaterialShader;
import hotplate.api.scene.Scene;
import hotplate.api.schedule.Ease;
import hotplate.api.schedule.Scheduler;
import hotplate.api.schedule.Span;
import hotplate.api.schedule.Timeline;
import hotplate.api.shape.Shape;
import hotplate.kit.save.StateFormat;
import java.util.Map;
import java.util.SplittableRandom;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A flame scores while it burns, and uses up the air. A wandering vent gives some back. */
final class Lantern implements Game {
  static final Action DIM = Action.of("dim", "Dim", Key.Q, Key.N, PadButton.X);
  static final Action FLARE = Action.of("flare", "Flare", Key.F, Key.M, PadButton.Y);
  static final Axis WICK = new Axis("wick", DIM, FLARE, PadAxis.RIGHT_X);
  static final Sound BELL = Sound.of(Tone.sine(660, 0.6f), Tone.sine(990, 0.4f).after(0.1f));

  private static final float SIDE_METRES = 8;
  private static final int LEG_TICKS = 4 * TICKS_PER_SECOND;
  private static final float LEAST_OXYGEN = 0.35f;
  private static final int PROBE = 0;
  private static final Lighting DUSK = Lighting.DAY.withBackground(Color.rgb(0x141a26));
  private static final MeshData FLOOR = Shape.box(8, 0.4f, 8, 0.1f).at(4, -0.2f, 4).mesh();
  private static final MeshData BOWL = Shape.lathe(12, 0.15f, 0, 0.1f, 0.15f, 0.35f, 0.4f).mesh();
  private static final MeshData VENT = Shape.cone(0.45f, 0.9f, 12).at(0, 0.45f, 0).mesh();

  /** Neither the vent nor the timeline is here: both follow from the tick and the seed. */
  static final class State {
    long tick;
    float x = SIDE_METRES / 2;
    float z = SIDE_METRES / 2;
    float wick = 1;
    float oxygen = 1;
    float score;
  }

  private final GameContext context;
  private final StateFormat<State> format;
  private final State state;
  private final Air air;
  private final Timeline timeline;
  private final Vector3f vent = new Vector3f();
  private final Matrix4f place = new Matrix4f();
  private final Material ripples =
      Material.SATIN.withShader(MaterialShader.load(Lantern.class, "ripples.frag"));

  Lantern(
      GameContext context, StateFormat<State> format, State state, Air air, Scheduler scheduler) {
    this.context = context;
    this.format = format;
    this.state = state;
    this.air = air;
    timeline = scheduler.open(state.tick);
    scheduleLeg(state.tick / LEG_TICKS);
  }

  static AirGrid cellar() {
    int cells = (int) (SIDE_METRES / Air.CELL_METRES);
    var grid = new AirGrid(cells, cells);
    for (int cell = 0; cell < cells * cells; cell++) {
      grid.setGases(cell % cells, cell / cells, 0.8f, 0);
    }
    return grid;
  }

  /** A leg that began in the past is taken up where it is, which is all that a restore needs. */
  private void scheduleLeg(long leg) {
    Span span = Span.of(leg * LEG_TICKS, LEG_TICKS, Ease.IN_OUT);
    timeline.animate(span, stop(leg), stop(leg + 1), vent::set);
    timeline.at(
        span.endTick(),
        () -> {
          context.audio().play(BELL);
          scheduleLeg(leg + 1);
        });
  }

  private Vector3f stop(long leg) {
    var random = new SplittableRandom(context.launch().seed() * 1000 + leg);
    return new Vector3f(
        random.nextFloat(1, SIDE_METRES - 1), 0, random.nextFloat(1, SIDE_METRES - 1));
  }

  @Override
  public void tick(Input input) {
    PlayerInput player = input.player(0);
    if (player.wasPressed(Action.BACK)) {
      context.leave();
    }
    if (finished()) {
      return;
    }
    timeline.advanceTo(++state.tick);
    state.x = walk(state.x, player.value(Axis.X));
    state.z = walk(state.z, player.value(Axis.Y));
    state.wick = 1 + 0.7f * player.value(WICK);
    state.score += state.wick * state.wick * TICK_SECONDS;

    var flame = new Disc(state.x, state.z, 1);
    float burnt = 1.5f * state.wick * TICK_SECONDS;
    air.add(flame, -burnt, burnt / 4);
    air.add(new Disc(vent.x, vent.z, 1), 0.9f * TICK_SECONDS, -0.3f * TICK_SECONDS);
    air.probe(PROBE, flame);
    air.step();
    air.readings().sample(PROBE).ifPresent(sample -> state.oxygen = sample.oxygen());
  }

  private static float walk(float metres, float stick) {
    return Math.max(0.5f, Math.min(SIDE_METRES - 0.5f, metres + 3 * stick * TICK_SECONDS));
  }

  @Override
  public void describe(Scene scene, float alpha) {
    // At the end the tick stands still and alpha does not, which would shake all that moves.
    float ahead = finished() ? 0 : alpha;
    timeline.sample(ahead);
    scene.time((state.tick + ahead) * TICK_SECONDS);
    scene.view(Camera.orbit(new Vector3f(4, 0, 4), 13, 0, 50, 40));
    scene.lighting(DUSK);
    scene.air(AirOverlay.of(air.view(), (float) Air.CELL_METRES));
    scene.draw(FLOOR, Material.MATT, place.identity(), Color.rgb(0x6b7789));
    scene.draw(VENT, ripples, place.translation(vent), Color.rgb(0x4fc3e8));
    scene.draw(BOWL, Material.GLOSSY, place.translation(state.x, 0, state.z), Color.rgb(0xc98a3c));
    if (!finished()) {
      scene.fire(Flame.FIRE, place.translate(0, 0.35f, 0).scale(0.7f, state.wick, 0.7f), 1);
      scene.light(state.x, 1, state.z, 4, Color.rgb(0xffb35c), state.wick);
    }

    Prompts keys = context.prompts();
    String hint =
        finished()
            ? "The flame is out. " + keys.label(0, Action.BACK) + " leaves."
            : "Oxygen %d%%. Follow the vent; %s dims, %s flares."
                .formatted(
                    Math.round(state.oxygen * 100), keys.label(0, DIM), keys.label(0, FLARE));
    TextStyle style = TextStyle.of(32, Color.WHITE);
    scene.canvas().text("Score " + (int) state.score, 40, 50, style.withBold());
    scene.canvas().text(hint, 40, 90, style.withSize(20));
  }

  @Override
  public Snapshot snapshot() {
    return format.builder(state).state("air", air.snapshot()).build();
  }

  @Override
  public Map<String, Object> state() {
    return Map.of("score", (int) state.score, "oxygen", state.oxygen, "out", finished());
  }

  /** The host autosaves a game only while it has a caption. */
  @Override
  public String caption() {
    return finished() ? "" : "Score " + (int) state.score;
  }

  @Override
  public boolean finished() {
    return state.oxygen < LEAST_OXYGEN;
  }

  @Override
  public void close() {
    timeline.close();
    air.close();
  }
}
