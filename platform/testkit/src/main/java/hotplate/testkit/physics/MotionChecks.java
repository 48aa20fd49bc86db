package hotplate.testkit.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import hotplate.api.physics.Body;
import hotplate.api.physics.Collider;
import hotplate.api.physics.Joint;
import hotplate.api.physics.Physics;
import hotplate.api.physics.World;
import java.util.ArrayList;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bodies and joints against closed forms. */
abstract class MotionChecks extends WorldChecks {
  MotionChecks(Physics physics) {
    super(physics);
  }

  @Test
  void aThrownBodyFollowsTheParabola() {
    Body ball = world.addDynamic(Collider.sphere(0.5f)).setVelocity(3, 5, 0);

    steps(120);

    assertNear(ball.position(), 6, 10 - G * 2, 0, 0.001f);
    assertNear(ball.velocity(), 3, 5 - G * 2, 0, 0.001f);
  }

  @ParameterizedTest
  @ValueSource(floats = {0.5f, 0.8f, 1})
  void aBounceRisesToTheSquareOfItsShare(float bounce) {
    floor();
    Body ball = world.addDynamic(Collider.sphere(0.1f)).setPosition(0, 5.1f, 0).setBounce(bounce);
    float top = 0;

    steps(70);
    for (int tick = 0; tick < 70; tick++) {
      world.step();
      top = Math.max(top, ball.position().y() - 0.1f);
    }

    assertThat(top).isCloseTo(5 * bounce * bounce, withinPercentage(4));
  }

  /** Friction 0.5 holds up to 26.57 degrees, whichever way the slope faces. */
  @ParameterizedTest
  @CsvSource({"26, 0", "27.2, 0", "26, 1", "27.2, 1", "40, 1"})
  void aBoxSlidesPastTheFrictionAngle(float degrees, float axisX) {
    Body slope =
        world
            .addStatic(Collider.box(60, 1, 60))
            .setRotation(degrees, axisX, 0, 1)
            .setFriction(0.5f);
    Body box =
        world
            .addDynamic(Collider.box(1, 0.2f, 1))
            .setRotation(slope.rotation())
            .setPosition(slope.rotation().transform(at(0, 0.598f, 0)))
            .setFriction(0.5f);

    steps(120);

    double angle = Math.toRadians(degrees);
    double speed = 2 * G * Math.max(0, Math.sin(angle) - 0.5 * Math.cos(angle));
    assertThat((double) box.velocity().length()).isCloseTo(speed, within(0.02 + 0.02 * speed));
  }

  @ParameterizedTest
  @EnumSource(Joint.Kind.class)
  void aPendulumHasItsPeriod(Joint.Kind kind) {
    double swing = 0.2;
    Body bob = world.addDynamic(Collider.sphere(0.05f)).setDamping(0, 0);
    bob.setPosition((float) (2 * Math.sin(swing)), (float) (-2 * Math.cos(swing)), 0);
    if (kind == Joint.Kind.HINGE) {
      world.addHinge(bob, at(0, 0, 0), at(0, 0, 1));
    } else {
      world.addBallJoint(bob, at(0, 0, 0));
    }
    var crossings = new ArrayList<Double>();

    for (int tick = 0; tick < 600; tick++) {
      float before = bob.position().x();
      world.step();
      if (before > 0 && bob.position().x() <= 0) {
        crossings.add((tick + (double) before / (before - bob.position().x())) / 60);
      }
    }

    double period = 2 * Math.PI * Math.sqrt(2 / G) * (1 + swing * swing / 16);
    assertThat((crossings.get(3) - crossings.get(0)) / 3).isCloseTo(period, withinPercentage(0.5));
    assertThat(bob.position().length()).isCloseTo(2, within(0.002f));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aStackOfTenStandsForAMinute(boolean keptAwake) {
    floor();
    var stack = new ArrayList<Body>();
    for (int i = 0; i < 10; i++) {
      stack.add(world.addDynamic(CUBE).setPosition(i % 2 * 0.02f, 0.5f + i, i % 3 * 0.02f));
    }

    for (int tick = 0; tick < 3600; tick++) {
      if (keptAwake) {
        stack.get(0).applyImpulse(0, 0, 0);
      }
      world.step();
    }

    assertNear(stack.get(9).position(), 0.02f, 9.5f, 0, keptAwake ? 0.2f : 0.1f);
    assertThat(stack).allMatch(box -> box.isAsleep() != keptAwake);
  }

  @ParameterizedTest
  @CsvSource({"false, 0", "false, 200", "true, 0", "true, 200"})
  void aFastBallDoesNotPassThroughAThinWall(boolean asMesh, float sideways) {
    world.setGravity(0, 0, 0);
    block(asMesh, 0.02f, 100, 100).setPosition(12, 0, 0).setFriction(0);
    Body ball = world.addDynamic(Collider.sphere(0.05f)).setVelocity(300, 0, sideways);
    ball.setBounce(0.5f);

    for (int tick = 0; tick < 10; tick++) {
      world.step();
      assertThat(ball.position().x()).isLessThan(12);
    }

    assertNear(ball.velocity(), -150, 0, sideways, 0.1f);
  }

  @Test
  void aCollisionKeepsMomentum() {
    world.setGravity(0, 0, 0);
    Body one = world.addDynamic(Collider.sphere(0.5f)).setMass(3).setVelocity(4, 0, 0).setBounce(1);
    Body other = world.addDynamic(Collider.sphere(0.5f)).setMass(1).setPosition(2, 0, 0);

    steps(60);

    assertNear(one.velocity(), 2, 0, 0, 0.01f);
    assertNear(other.velocity(), 6, 0, 0, 0.01f);
  }

  @Test
  void aKickOffCentreSpinsABodyByItsInertia() {
    world.setGravity(0, 0, 0);
    Body box = world.addDynamic(CUBE).setMass(6).setDamping(0, 0);

    box.applyImpulse(at(2, 0, 0), at(0, -0.5f, 0));
    steps(60);

    assertNear(box.position(), 1 / 3f, 0, 0, 0.001f);
    assertThat(box.rotation().angle()).isCloseTo(1, within(0.001f));
    assertThat(box.spin().z()).isPositive();
  }

  @Test
  void aMotorTurnsAHingeUpToItsLimit() {
    Body post = world.addStatic(CUBE).setPosition(5, 0, 0).setRotation(40, 1, 2, 3);
    Body door = world.addDynamic(Collider.box(2, 2, 0.1f)).setPosition(6, 0, 0);
    Joint hinge = world.addHinge(door, post, at(5, 0, 0), at(0, 1, 0));

    hinge.setLimits(-10, 90).setMotor(45, 500);
    steps(60);
    assertThat(hinge.angle()).isCloseTo(45, within(1f));

    steps(120);
    assertThat(hinge.angle()).isCloseTo(90, within(1f));
    assertNear(door.position(), 5, 0, -1, 0.03f);
  }

  @Test
  void aDoorOnTwoHingesSwingsLevel() {
    Body door = world.addDynamic(Collider.box(1, 2, 0.1f)).setPosition(0.5f, 0, 0).setDamping(0, 0);
    Joint top = world.addHinge(door, at(0, 0.8f, 0), at(0, 1, 0));
    world.addHinge(door, at(0, -0.8f, 0), at(0, 1, 0));

    door.setSpin(0, 60, 0).setVelocity(0, 0, (float) -Math.toRadians(30));
    steps(90);

    assertThat(top.angle()).isCloseTo(90, within(2f));
    assertNear(door.position(), 0, 0, -0.5f, 0.02f);
  }

  @Test
  void aChainHangsTogetherUntilAJointIsRemoved() {
    Body upper = world.addDynamic(Collider.box(1, 0.2f, 0.2f)).setPosition(0.5f, 0, 0);
    Body lower = world.addDynamic(Collider.box(1, 0.2f, 0.2f)).setPosition(1.5f, 0, 0);
    world.addBallJoint(upper.setDamping(3, 3), at(0, 0, 0));
    Joint link = world.addBallJoint(lower.setDamping(3, 3), upper, at(1, 0, 0));

    steps(600);
    assertNear(lower.position(), 0, -1.5f, 0, 0.03f);
    assertThat(lower.isAsleep()).isTrue();

    world.remove(link);
    steps(60);
    assertThat(lower.position().y()).isLessThan(-3);
    assertNear(upper.position(), 0, -0.5f, 0, 0.03f);
  }

  @Test
  void aPlatformCarriesABox() {
    Body lift = world.addKinematic(Collider.box(4, 1, 4));
    Body box = world.addDynamic(CUBE).setPosition(0, 1, 0);
    steps(60);
    assertThat(box.isAsleep()).isTrue();

    for (int tick = 1; tick <= 120; tick++) {
      lift.moveTo(tick / 120f, tick / 60f, 0);
      world.step();
    }
    assertNear(box.position(), 1, 3, 0, 0.02f);

    steps(60);
    assertNear(lift.position(), 1, 2, 0, 0.001f);
  }

  @ParameterizedTest
  @EnumSource(World.Plane.class)
  void aLockedWorldStaysInItsPlane(World.Plane plane) {
    int across = plane == World.Plane.XY ? 2 : 1;
    world.lockToPlane(plane).setGravity(-G, -1, -1);
    world.addStatic(Collider.box(1, 99, 99)).setPosition(-0.5f, 0, 0);
    var bodies = new ArrayList<Body>();
    for (int i = 0; i < 8; i++) {
      Vector3f size = new Vector3f(1).setComponent(across, 0.05f);
      Collider shape = i % 3 == 2 ? Collider.sphere(0.5f) : Collider.box(size.x, size.y, size.z);
      Vector3f place = at(1 + 2 * i, i % 2 * 0.6f, i % 2 * 0.6f).setComponent(across, 0);
      bodies.add(world.addDynamic(shape).setPosition(place).setVelocity(0, 0.1f, 0.1f));
    }

    steps(240);

    assertThat(bodies).anyMatch(body -> body.rotation().angle() > 0.5);
    for (Body body : bodies) {
      assertThat(body.position().get(across)).isZero();
      assertThat(body.rotation().x()).isZero();
      assertThat(body.position().x()).isGreaterThan(0.45f);
      assertThat(bodies)
          .allMatch(
              other -> other.equals(body) || other.position().distance(body.position()) > 0.9);
    }
  }

  @Test
  void aLyingCapsuleComesToRest() {
    floor();
    Body capsule =
        world
            .addDynamic(Collider.capsule(0.2f, 2))
            .setPosition(0, 1.2f, 0)
            .setRotation(60, 0, 0, 1);

    steps(300);

    assertThat(capsule.isAsleep()).isTrue();
    assertThat(capsule.position().y()).isCloseTo(0.2f, within(0.01f));
  }

  @Test
  void aFrameBetweenTwoStepsIsInterpolated() {
    Body ball = world.addKinematic(CUBE).setVelocity(60, 0, 0);

    steps(2);
    assertNear(ball.transform(0.25f).getTranslation(new Vector3f()), 1.25f, 0, 0, 1e-5f);

    ball.setPosition(9, 0, 0);
    assertNear(ball.transform(0.25f).getTranslation(new Vector3f()), 9, 0, 0, 0);
  }
}
