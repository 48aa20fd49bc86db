package hotplate.yard;

import hotplate.api.audio.Listener;
import hotplate.api.audio.Music;
import hotplate.api.audio.Sound;
import hotplate.api.audio.Tone;
import hotplate.api.canvas.Color;
import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameInfo;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.api.input.Action;
import hotplate.api.input.Axis;
import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.physics.Body;
import hotplate.api.physics.CharacterController;
import hotplate.api.physics.Collider;
import hotplate.api.physics.Physics;
import hotplate.api.physics.World;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Lighting;
import hotplate.api.scene.Scene;
import hotplate.api.shape.Shape;
import java.util.Map;
import org.joml.Vector3f;

/** A game for tests of physics and sound in the whole product: things fall round a character. */
public final class Yard implements GameProvider {
  private static final Sound THUD = Sound.of(Tone.sine(90, 0.2f));

  /** Its pitch tells how far it has got. */
  private static final Music SIREN =
      Music.of(Sound.of(Tone.sine(500, 20).glidingTo(4000).withEnvelope(Tone.Envelope.STEADY)));

  private final Physics physics;
  private final StateCodec codec = new StateCodec();

  static final class State {
    World world = new World();
    CharacterController hero = world.addCharacter(0.4f, 1.8f);
    Body ball = world.addDynamic(Collider.sphere(0.5f)).setPosition(2, 9, 1).setBounce(0.6f);
  }

  public Yard(Physics physics) {
    this.physics = physics;
  }

  @Override
  public GameInfo info() {
    return GameInfo.of("yard", "Yard", "Things fall.", Controls.standard(1));
  }

  @Override
  public Game start(GameContext context) {
    var state = new State();
    World world = state.world;
    world.addStatic(Collider.box(14, 0.5f, 8)).setPosition(0, -0.25f, 0);
    world.addStatic(Collider.mesh(Shape.cone(1.8f, 1.2f, 7).mesh())).setPosition(4.5f, 0.6f, -1.5f);
    world.addSensor(Collider.box(2, 2, 2)).setPosition(4.5f, 1, 2.5f);
    world.addKinematic(Collider.box(2, 0.2f, 2)).setPosition(-5, 0.1f, 2.5f).setSpin(0, 30, 0);
    world.addDynamic(Collider.capsule(0.3f, 1.6f)).setPosition(4.2f, 12, -1.3f);
    for (int i = 0; i < 3; i++) {
      world
          .addDynamic(Collider.box(1, 1, 1))
          .setPosition(-4, 0.5f + i, -2)
          .setRotation(20 * i, 0, 1, 0);
    }
    Body bob = world.addDynamic(Collider.box(0.6f, 0.6f, 0.6f)).setPosition(1.5f, 4, -3);
    world.addHinge(bob, new Vector3f(-0.5f, 4, -3), new Vector3f(0, 0, 1));
    return new Playing(context, state);
  }

  @Override
  public Game restore(GameContext context, Snapshot snapshot) {
    return new Playing(context, codec.read(snapshot.part("game"), State.class));
  }

  private final class Playing implements Game {
    private final GameContext context;
    private final State state;

    Playing(GameContext context, State state) {
      this.context = context;
      this.state = state;
      state.world.attach(physics, context.content());
    }

    @Override
    public void tick(Input input) {
      state.hero.walk(4 * input.player(0).value(Axis.X), 4 * input.player(0).value(Axis.Y));
      if (input.player(0).wasPressed(Action.USE) && state.hero.isGrounded()) {
        state.hero.jump(6);
      }
      state.world.step();
      state.world.began().forEach(contact -> context.audio().play(THUD, contact.point()));
    }

    @Override
    public void describe(Scene scene, float alpha) {
      scene.view(Camera.orbit(new Vector3f(0, 0.8f, 0), 15, 10, 25, 38));
      scene.lighting(Lighting.DAY.withBackground(Color.rgb(0x141a26)));
      state.world.drawDebug(scene, alpha);
      context.audio().listen(Listener.at(state.hero.body().position()));
      context.audio().music(SIREN);
    }

    @Override
    public Snapshot snapshot() {
      return Snapshot.builder(1).state("game", codec.write(state)).build();
    }

    @Override
    public Map<String, Object> state() {
      return Map.of("ballY", state.ball.position().y(), "heroX", state.hero.body().position().x());
    }
  }
}
