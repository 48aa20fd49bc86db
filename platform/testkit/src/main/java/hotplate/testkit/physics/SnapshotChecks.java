package hotplate.testkit.physics;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.api.physics.Body;
import hotplate.api.physics.CharacterController;
import hotplate.api.physics.Collider;
import hotplate.api.physics.Physics;
import hotplate.api.physics.World;
import hotplate.api.problem.ProblemException;
import hotplate.api.shape.Shape;
import hotplate.testkit.Damage;
import hotplate.testkit.RecordingScene;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** That a world's fields are all that a step depends on. */
abstract class SnapshotChecks extends WorldChecks {
  private static final int TICKS = 150;
  private final StateCodec codec = new StateCodec();

  /** A game's state with one of everything. */
  static final class Yard {
    final World world = new World();
    final CharacterController hero = world.addCharacter(0.4f, 1.8f);
    final Body lift = world.addKinematic(Collider.box(2, 0.2f, 2)).setPosition(4, 0, 4);
    final List<Body> loose = new ArrayList<>();
    int tick;

    Yard furnished() {
      world.addStatic(Collider.mesh(Shape.box(30, 1, 30).at(0, -0.5f, 0).mesh()));
      world.addSensor(Collider.sphere(2));
      world.addDynamic(CUBE).setPosition(-6, 0.5f, 0);
      world.addDynamic(CUBE).setPosition(-6, 1.5f, 0);
      Body flap = world.addDynamic(Collider.box(2, 0.2f, 1)).setPosition(3, 2, 0);
      world.addHinge(flap, at(2, 2, 0), at(0, 0, 1)).setLimits(-60, 60);
      world.addBallJoint(world.addDynamic(CUBE).setPosition(5, 2, 0), flap, at(4, 2, 0));
      return this;
    }

    void tick() {
      if (tick % 5 == 0 && tick < 50) {
        List<Collider> shapes = List.of(CUBE, Collider.sphere(0.4f), Collider.capsule(0.3f, 1.5f));
        Body body = world.addDynamic(shapes.get(tick % 3)).setPosition(tick % 4, 3, 0.1f);
        loose.add(body.setVelocity(0, -3, 0).setSpin(100, tick, 50));
      }
      if (tick == 80) {
        world.remove(loose.remove(0));
        world.addDynamic(Collider.sphere(0.1f)).setPosition(-12, 1.5f, 0).setVelocity(90, 0, 0);
      }
      hero.walk(tick < 70 ? 2 : -2, 0.5f);
      lift.moveTo(4, tick / 100f, 4);
      tick++;
      world.step();
    }
  }

  SnapshotChecks(Physics physics) {
    super(physics);
  }

  private Yard attached(Yard yard) {
    yard.world.attach(physics, content);
    return yard;
  }

  private Snapshot snapshot(Yard yard) {
    return Snapshot.builder(1).state("game", codec.write(yard)).build();
  }

  private Yard played(int ticks) {
    Yard yard = attached(new Yard().furnished());
    for (int tick = 0; tick < ticks; tick++) {
      yard.tick();
    }
    return yard;
  }

  @Test
  void aWorldRestoredAtEveryTickKeepsItsBits() {
    Yard undisturbed = played(0);
    Snapshot saved = snapshot(undisturbed);
    boolean slept = false;

    for (int tick = 0; tick < TICKS; tick++) {
      Yard restored = attached(codec.read(saved.part("game"), Yard.class));
      restored.tick();
      undisturbed.tick();
      saved = snapshot(restored);
      assertThat(saved.firstDifference(snapshot(undisturbed))).as("tick %d", tick).isEmpty();
      slept |= restored.world.bodies().stream().anyMatch(Body::isAsleep);
    }

    assertThat(slept).isTrue();
  }

  @Test
  void worldsOnSeveralThreadsDoNotDisturbEachOther() {
    Snapshot alone = snapshot(played(TICKS));

    var others = new ArrayList<CompletableFuture<Yard>>();
    for (int i = 0; i < 3; i++) {
      others.add(
          CompletableFuture.supplyAsync(() -> played(TICKS), work -> new Thread(work).start()));
    }

    for (CompletableFuture<Yard> other : others) {
      assertThat(snapshot(other.join()).firstDifference(alone)).isEmpty();
    }
  }

  @Test
  void queriesAndDrawingChangeNothing() {
    Yard watched = played(0);

    for (int tick = 0; tick < 60; tick++) {
      watched.tick();
      watched.world.ray(at(0, 9, 0), at(1, -1, 0));
      watched.world.overlaps(CUBE, at(1, 0, 0));
      watched.world.drawDebug(new RecordingScene(), 0.5f);
    }

    assertThat(snapshot(watched).firstDifference(snapshot(played(60)))).isEmpty();
  }

  @Test
  void aDifferenceIsNamedByTheBodysField() {
    Yard yard = played(1);
    Snapshot before = snapshot(yard);

    yard.lift.setVelocity(0, 2, 0);

    assertThat(snapshot(yard).firstDifference(before).orElseThrow())
        .isEqualTo("game.lift.velocity.y (2.0 against 0.0)");
  }

  @Test
  void whateverAGameDoesItsWorldStepsAndRestoresExactly() {
    for (int seed = 0; seed < Integer.getInteger("hotplate.cases", 60) / 15; seed++) {
      World undisturbed = new World().attach(physics, content);
      if (seed % 4 > 1) {
        undisturbed.lockToPlane(seed % 4 == 2 ? World.Plane.XY : World.Plane.XZ);
      }
      byte[] saved = codec.write(undisturbed);
      for (int tick = 0; tick < 30; tick++) {
        World restored = codec.read(saved, World.class).attach(physics, content);
        for (World each : List.of(undisturbed, restored)) {
          RandomEdits.apply(each, 1000L * seed + tick);
          each.step();
        }
        saved = codec.write(restored);
        assertThat(saved).as("seed %d, tick %d", seed, tick).isEqualTo(codec.write(undisturbed));
      }
    }
  }

  @Test
  void aDamagedWorldIsRefusedOrPlays() {
    byte[] whole = codec.write(played(60).world);
    var random = new SplittableRandom(1);
    int opened = 0;

    for (int i = 0; i < Integer.getInteger("hotplate.cases", 60); i++) {
      Damage damage = Damage.to(whole, random);
      World damaged;
      try {
        damaged = codec.read(damage.bytes(), World.class).attach(physics, content);
      } catch (ProblemException refused) {
        continue;
      }
      opened++;
      try {
        for (int tick = 0; tick < 5; tick++) {
          damaged.step();
        }
        codec.read(codec.write(damaged), World.class).attach(physics, content);
      } catch (RuntimeException e) {
        throw new AssertionError(damage.what(), e);
      }
    }

    assertThat(opened).isPositive();
  }
}
