package hotplate.example.eddies;

import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirSetup;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.Quantity;
import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.Pointer;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Lighting;
import hotplate.api.scene.Material;
import hotplate.api.scene.Scene;
import hotplate.api.scene.Smoke;
import hotplate.kit.save.StateFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Three vents blow coloured smoke at some posts. The mouse stirs it, and a button adds more. */
final class Eddies implements Game {
  static final Quantity AMBER = Quantity.named("amber").withDecay(0.1);
  static final Quantity TEAL = Quantity.named("teal").withDecay(0.1);
  static final Quantity ROSE = Quantity.named("rose").withDecay(0.1);
  private static final List<Quantity> VENTS = List.of(AMBER, TEAL, ROSE);

  /** Incompressible air with no drag keeps its eddies, if its solve converges. */
  static final AirSetup SETUP =
      AirSetup.of(AirOptions.DEFAULT.with(AirOptions.Model.CLASSIC))
          .with(AirSetup.PressureSolve.MULTIGRID)
          .carrying(AMBER, TEAL, ROSE);

  private static final float VENT_SPEED = 4.5f;
  private static final Camera CAMERA = Camera.orbit(new Vector3f(12, 0, 7.6f), 25, 0, 62, 36);
  private static final Lighting NIGHT = Lighting.DAY.withBackground(Color.rgb(0x0d1120));
  private static final Matrix4f ORIGIN = new Matrix4f();

  static final class State {
    long tick;
    boolean pointing;
    float pointerX;
    float pointerZ;
  }

  private final GameContext context;
  private final StateFormat<State> format;
  private final State state;
  private final Air air;

  Eddies(GameContext context, StateFormat<State> format, State state, Air air) {
    this.context = context;
    this.format = format;
    this.state = state;
    this.air = air;
  }

  @Override
  public void tick(Input input) {
    if (input.player(0).wasPressed(Action.BACK)) {
      context.leave();
    }
    state.tick++;
    for (int vent = 0; vent < VENTS.size(); vent++) {
      var mouth = new Disc(1.5, 3 + 4 * vent, 0.75);
      air.add(mouth, VENTS.get(vent), 20 * TICK_SECONDS);
      // Nothing else slows this air, so a vent pushes only until it blows at its speed.
      air.probe(vent, mouth);
      float speed = air.readings().sample(vent).map(found -> found.windX()).orElse(0f);
      air.push(mouth, 5 * (VENT_SPEED - speed) * TICK_SECONDS, 0);
    }
    stir(input.pointer());
    air.step();
  }

  private void stir(Pointer pointer) {
    Optional<Vector3f> under =
        pointer.x() < 0
            ? Optional.empty()
            : CAMERA.ray(pointer.x(), pointer.y(), pointer.aspect()).atY(0.5f);
    under.ifPresent(
        place -> {
          var spoon = new Disc(place.x, place.z, 1);
          if (state.pointing) {
            air.push(spoon, shove(place.x - state.pointerX), shove(place.z - state.pointerZ));
          }
          if (!pointer.held().isEmpty()) {
            air.add(spoon, VENTS.get((int) (state.tick / 90 % VENTS.size())), 25 * TICK_SECONDS);
          }
          state.pointerX = place.x;
          state.pointerZ = place.z;
        });
    state.pointing = under.isPresent();
  }

  /** Metres a second, for the metres that the mouse has gone in a tick. */
  private static float shove(float metres) {
    return Math.max(-4, Math.min(4, 7 * metres));
  }

  @Override
  public void describe(Scene scene, float alpha) {
    scene.time((state.tick + alpha) * TICK_SECONDS);
    scene.view(CAMERA);
    scene.lighting(NIGHT);
    scene.draw(Table.TOP, Material.MATT, ORIGIN, Color.rgb(0x232a44));
    scene.draw(Table.OBSTACLES, Material.SATIN, ORIGIN, Color.rgb(0xd9dde8));
    scene.smoke(
        Smoke.of(air.view(), (float) Air.CELL_METRES)
            .withHeight(1.1f)
            .showing(air.view(AMBER), Color.rgb(0xffb545), 1)
            .showing(air.view(TEAL), Color.rgb(0x45e0d8), 1)
            .showing(air.view(ROSE), Color.rgb(0xff6fa5), 1));
    String hint = "Stir with the mouse. Hold a button for more smoke.";
    scene.canvas().text(hint, 40, 36, TextStyle.of(20, Color.WHITE));
  }

  @Override
  public Snapshot snapshot() {
    return format.builder(state).state("air", air.snapshot()).build();
  }

  @Override
  public Map<String, Object> state() {
    return Map.of("smoke", VENTS.stream().mapToDouble(each -> air.readings(each).total()).sum());
  }

  @Override
  public void close() {
    air.close();
  }
}
