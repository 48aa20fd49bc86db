package hotplate.testkit.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import hotplate.api.physics.Body;
import hotplate.api.physics.Collider;
import hotplate.api.physics.Contact;
import hotplate.api.physics.Hit;
import hotplate.api.physics.Physics;
import hotplate.api.shape.Shape;
import hotplate.testkit.RecordingScene;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Events, sensors, layers, sleep and queries. */
abstract class ContactChecks extends WorldChecks {
  ContactChecks(Physics physics) {
    super(physics);
  }

  @Test
  void aContactBeginsOnceLastsThroughSleepAndEndsOnce() {
    Body floor = floor();
    Body box = world.addDynamic(CUBE).setPosition(0, 2.5f, 0);
    var began = new ArrayList<Contact>();

    for (int tick = 0; tick < 200; tick++) {
      world.step();
      began.addAll(world.began());
      assertThat(world.ended()).isEmpty();
    }

    assertThat(began).hasSize(1);
    assertThat(began.get(0).other(box)).isSameAs(floor);
    assertThat(began.get(0).speed()).isCloseTo((float) Math.sqrt(2 * G * 2), withinPercentage(3));
    assertNear(began.get(0).normal(), 0, 1, 0, 1e-3f);
    assertThat(box.isAsleep()).isTrue();
    assertThat(world.touching(floor)).containsExactly(box);

    world.remove(box);
    world.step();
    assertThat(world.ended()).singleElement().matches(contact -> contact.involves(box));
    world.step();
    assertThat(world.ended()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(floats = {3, 500})
  void aSensorReportsWhatPassesAndStopsNothing(float speed) {
    world.setGravity(0, 0, 0);
    Body gate = world.addSensor(Collider.box(0.1f, 2, 2)).setPosition(1.5f, 0, 0);
    Body ball = world.addDynamic(Collider.sphere(0.1f)).setVelocity(speed, 0, 0);
    var events = new ArrayList<String>();

    for (int tick = 0; tick < 60; tick++) {
      world.step();
      world.began().forEach(contact -> events.add("in " + contact.other(gate).id()));
      world.ended().forEach(contact -> events.add("out " + contact.other(gate).id()));
    }

    assertThat(events).containsExactly("in " + ball.id(), "out " + ball.id());
    assertNear(ball.velocity(), speed, 0, 0, 0);
  }

  @Test
  void aSensorFindsASleeperAndLetsItSleep() {
    floor();
    Body box = world.addDynamic(CUBE).setPosition(0, 0.5f, 0);
    steps(60);

    Body sensor = world.addSensor(Collider.sphere(3));
    steps(2);

    assertThat(world.touching(sensor)).containsExactly(box);
    assertThat(box.isAsleep()).isTrue();
  }

  @Test
  void bodiesTouchOnlyIfEachMeetsTheOthersLayer() {
    Body floor = floor().setLayers(2);
    Body stays = world.addDynamic(CUBE).setPosition(0, 0.5f, 0);
    Body falls = world.addDynamic(CUBE).setPosition(2, 0.5f, 0).setMask(~2);

    steps(60);
    assertThat(stays.position().y()).isCloseTo(0.5f, within(0.01f));
    assertThat(falls.position().y()).isLessThan(-4);

    floor.setMask(~1);
    steps(60);
    assertThat(stays.position().y()).isLessThan(-4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"removed", "moved", "struck"})
  void aSleepingStackWakesAsOneWhenItsFootIs(String how) {
    floor();
    Body foot = world.addDynamic(CUBE).setPosition(0, 0.5f, 0);
    world.addDynamic(CUBE).setPosition(0, 1.5f, 0);
    Body top = world.addDynamic(CUBE).setPosition(0, 2.5f, 0);
    Body apart = world.addDynamic(CUBE).setPosition(9, 0.5f, 0);
    steps(120);
    assertThat(top.isAsleep()).isTrue();

    switch (how) {
      case "removed" -> world.remove(foot);
      case "moved" -> foot.setPosition(4, 0.5f, 0);
      default ->
          world.addDynamic(Collider.sphere(0.3f)).setPosition(-0.79f, 0.5f, 0).setVelocity(9, 0, 0);
    }
    world.step();

    assertThat(top.isAsleep()).isFalse();
    assertThat(apart.isAsleep()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"box", "sphere", "capsule", "mesh"})
  void aRayFindsTheNearestSurface(String kind) {
    floor();
    world.addSensor(CUBE).setPosition(3, 7, 0);
    Collider shape =
        switch (kind) {
          case "box" -> Collider.box(1, 2, 1);
          case "sphere" -> Collider.sphere(1);
          case "capsule" -> Collider.capsule(0.5f, 2);
          default -> Collider.mesh(Shape.box(1, 2, 1).mesh());
        };
    Body target = world.addStatic(shape).setPosition(3, 4, 0).setLayers(4);

    Hit hit = world.ray(at(3, 9, 0), at(3, -9, 0)).orElseThrow();

    assertThat(hit.body()).isSameAs(target);
    assertThat(hit.distance()).isCloseTo(4, within(1e-4f));
    assertNear(hit.point(), 3, 5, 0, 1e-4f);
    assertNear(hit.normal(), 0, 1, 0, 1e-4f);
    assertThat(world.ray(at(3, 9, 0), at(3, -9, 0), ~4).orElseThrow().distance()).isEqualTo(9);
    assertThat(world.ray(at(3, 9, 0), at(3, 5.1f, 0))).isEmpty();
  }

  @Test
  void aRayLeavesTheBodyThatItStartsIn() {
    Body floor = floor();
    world.addCharacter(0.4f, 1.8f);

    assertThat(world.ray(at(0, 1, 0), at(0, -1, 0)).orElseThrow().body()).isSameAs(floor);
  }

  @Test
  void anOverlapListsWhatItReallyTouches() {
    Body near = world.addDynamic(Collider.sphere(0.5f)).setPosition(2.4f, 0, 0);
    world.addDynamic(Collider.sphere(0.5f)).setPosition(1.9f, 1.9f, 0);
    Body wall = block(true, 1, 9, 9).setPosition(-2, 0, 0).setLayers(2);

    assertThat(world.overlaps(Collider.sphere(2), at(0, 0, 0))).containsExactly(near, wall);
    assertThat(world.overlaps(Collider.sphere(2), at(0, 0, 0), 2)).containsExactly(wall);
  }

  @Test
  void theDebugViewOutlinesABodyWhereItIs() {
    world.addStatic(Collider.box(2, 4, 6)).setPosition(10, 0, 0);
    var scene = new RecordingScene();

    world.drawDebug(scene, 1);

    List<Vector3f> middles =
        scene.placed(RecordingScene.Drawn.class).stream()
            .map(edge -> edge.transform().getTranslation(new Vector3f()))
            .toList();
    assertThat(middles).hasSize(12).contains(at(11, 2, 0), at(9, 0, -3), at(10, -2, 3));
  }
}
