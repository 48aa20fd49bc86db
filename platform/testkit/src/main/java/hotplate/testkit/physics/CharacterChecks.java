package hotplate.testkit.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import hotplate.api.physics.Body;
import hotplate.api.physics.CharacterController;
import hotplate.api.physics.Collider;
import hotplate.api.physics.Physics;
import hotplate.api.physics.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The character on slopes, steps and platforms. */
abstract class CharacterChecks extends WorldChecks {
  private final CharacterController hero;
  private final Body body;

  CharacterChecks(Physics physics) {
    super(physics);
    hero = world.addCharacter(0.4f, 1.8f);
    body = hero.body();
  }

  private void stepsOnTheGround(int count) {
    for (int tick = 0; tick < count; tick++) {
      world.step();
      assertThat(hero.isGrounded()).as("grounded at %s", body.position()).isTrue();
    }
  }

  /** It rises along x from the line x = 2, y = 0. */
  private void ramp(boolean asMesh, float degrees) {
    Body ramp = block(asMesh, 40, 1, 10).setRotation(degrees, 0, 0, 1);
    ramp.setPosition(ramp.rotation().transform(at(0, -0.5f, 0)).add(2, 0, 0));
  }

  @Test
  void itWalksAtItsSpeedAndStops() {
    Body floor = floor();
    hero.walk(3, 4);
    stepsOnTheGround(60);
    assertNear(body.velocity(), 3, 0, 4, 1e-3f);

    hero.walk(0, 0);
    stepsOnTheGround(60);

    assertNear(body.position(), 3, 0, 4, 0.1f);
    assertThat(world.touching(body)).containsExactly(floor);
  }

  @Test
  void aJumpRisesToItsHeightAndTheLandingIsReported() {
    floor();
    world.step();
    float top = 0;

    hero.jump(6);
    do {
      world.step();
      top = Math.max(top, body.position().y());
    } while (!hero.isGrounded());

    assertThat(top).isCloseTo(36 / (2 * G), withinPercentage(1));
    assertThat(body.position().y()).isCloseTo(0, within(1e-4f));
    assertThat(world.began().get(0).speed()).isCloseTo(6, within(0.2f));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void itWalksUpASlopeStandsOnItAndWalksDown(boolean asMesh) {
    floor();
    ramp(asMesh, 40);

    hero.walk(5, 0);
    stepsOnTheGround(90);
    hero.walk(0, 0);
    stepsOnTheGround(120);
    assertThat(body.position().x()).isCloseTo(7.5f, within(0.1f));
    assertThat(body.position().y()).isCloseTo((body.position().x() - 2) * 0.8391f, within(0.01f));

    hero.walk(-8, 0);
    stepsOnTheGround(60);
    assertThat(body.position().y()).isCloseTo(0, within(0.01f));
  }

  @ParameterizedTest
  @CsvSource({"false, 50", "true, 50", "false, 70"})
  void itCannotClimbASteepSlopeAndSlidesOffOne(boolean asMesh, float degrees) {
    floor();
    ramp(asMesh, degrees);

    hero.walk(5, 0);
    stepsOnTheGround(120);
    assertThat(body.position().y()).isLessThan(0.05f);

    body.setPosition(4, 8, 0);
    steps(200);
    assertThat(body.position().y()).isLessThan(0.05f);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void itTakesStairsBothWaysAndStopsAtAHigherStep(boolean asMesh) {
    floor();
    for (int i = 0; i < 4; i++) {
      block(asMesh, 10, 0.3f, 4).setPosition(6 + 0.5f * i, 0.15f + 0.3f * i, 0);
    }
    block(asMesh, 2, 0.45f, 4).setPosition(7, 1.425f, 0);

    hero.walk(3, 0);
    stepsOnTheGround(180);
    assertNear(body.position(), 5.7f, 1.2f, 0, 0.12f);

    hero.walk(-3, 0);
    stepsOnTheGround(180);
    assertThat(body.position().y()).isCloseTo(0, within(1e-3f));
  }

  @Test
  void itSlidesAlongAWall() {
    floor();
    block(false, 1, 4, 40).setPosition(1.5f, 2, 0);

    hero.walk(3, 3);
    stepsOnTheGround(120);

    assertThat(body.position().x()).isCloseTo(0.6f, within(0.02f));
    assertThat(body.position().z()).isGreaterThan(5.5f);
  }

  @Test
  void itRidesAPlatformThatRisesSinksAndReverses() {
    Body platform = world.addKinematic(Collider.box(2, 1, 2)).setPosition(0, -0.5f, 0);
    world.step();

    for (int leg = 0; leg < 3; leg++) {
      float way = leg % 2 == 0 ? 1 : -1;
      platform.setVelocity(4 * way, 5 * way, 0);
      stepsOnTheGround(60);
    }

    assertNear(body.position(), 4, 5, 0, 0.01f);
    assertThat(hero.ground()).containsSame(platform);
  }

  @Test
  void itGoesRoundOnATurntable() {
    Body table = world.addKinematic(Collider.box(9, 1, 9)).setPosition(-3, -0.5f, 0);
    world.step();

    table.setSpin(0, 90, 0);
    stepsOnTheGround(300);

    assertNear(body.position(), -3, 0, -3, 0.01f);
  }

  @Test
  void itPushesCratesKicksBallsAndSetsOffLowSensors() {
    floor();
    Body coin = world.addSensor(Collider.sphere(0.1f)).setPosition(0, 0.1f, 0);
    Body ball = world.addDynamic(Collider.sphere(0.12f)).setMass(1).setPosition(1, 0.12f, 0.1f);
    Body crate = world.addDynamic(Collider.box(2, 1, 2)).setPosition(6, 0.5f, 0);
    world.step();
    assertThat(world.touching(coin)).containsExactly(body);

    hero.walk(3, 0);
    stepsOnTheGround(180);

    assertThat(ball.position().distance(1, 0.12f, 0.1f)).isGreaterThan(1);
    assertThat(crate.position().x()).isGreaterThan(8);
  }

  @Test
  void itStandsOnALooseCrate() {
    floor();
    Body crate = world.addDynamic(CUBE).setPosition(0, 0.5f, 0);
    body.setPosition(0.2f, 3, 0);

    steps(180);

    assertThat(hero.ground()).containsSame(crate);
    assertNear(body.position(), 0.2f, 1, 0, 0.03f);
  }

  @Test
  void twoCharactersBlockEachOtherAndAKickThrowsOne() {
    floor();
    CharacterController other = world.addCharacter(0.4f, 1.8f);
    other.body().setPosition(2, 0, 0);
    hero.walk(3, 0);
    other.walk(-3, 0);
    stepsOnTheGround(120);
    assertNear(body.position(), 0.6f, 0, 0, 0.05f);

    body.applyImpulse(0, 5 * body.mass(), 0);
    steps(30);

    assertThat(body.position().y()).isGreaterThan(1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void itLandsOnAThinFloorFromAnyHeight(boolean asMesh) {
    block(asMesh, 4, 0.02f, 4).setPosition(0, -0.01f, 0);
    body.setPosition(0, 20, 0).setVelocity(0, -170, 0);

    steps(30);

    assertNear(body.position(), 0, 0, 0, 0.01f);
  }

  @Test
  void itFallsOffALedge() {
    block(false, 2, 1, 2).setPosition(0, -0.5f, 0);

    hero.walk(2, 0);
    steps(120);

    assertThat(hero.isGrounded()).isFalse();
    assertThat(body.position().y()).isLessThan(-5);
  }

  @Test
  void seenFromAboveItNeedsNoGround() {
    world.lockToPlane(World.Plane.XZ);
    block(false, 1, 1, 9).setPosition(3.5f, 0, 0);

    hero.walk(4, 0);
    steps(90);

    assertNear(body.position(), 2.6f, 0, 0, 0.08f);
  }
}
