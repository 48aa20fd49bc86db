package hotplate.example.rams;

import hotplate.api.physics.*;
import java.util.*;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One ram in one round. People and the computer steer it by the same {@link Wish}. */
final class Ram {
  record Wish(Vector3f way, boolean windUp, boolean jump) {}

  /** What it is doing, which is also the name of a clip. */
  enum Move {
    IDLE,
    RUN,
    JUMP,
    WIND,
    CHARGE,
    TUMBLE,
    CHEER
  }

  final int seat;
  final CharacterController legs;
  final Body body;
  final Vector3f facing;
  final Vector3f cloud = new Vector3f(0, 5, 0);
  Wish wish = new Wish(new Vector3f(), false, false);
  Move move = Move.IDLE;
  Move before = Move.IDLE;
  boolean human;
  int moveTicks;
  int restTicks;
  float shorn;
  float power;

  Ram(int seat, World world, Vector3f start) {
    this.seat = seat;
    legs = world.addCharacter(0.55f, 1.4f).setStepHeight(0.15f);
    body = legs.body().setPosition(start);
    facing = start.negate().normalize();
  }

  boolean isValid() {
    return Stream.of(legs, body, facing, cloud, wish, move, before).allMatch(Objects::nonNull)
        && wish.way != null
        && Stream.of(seat / 3f, shorn, power, facing.length() / 2, wish.way.length() / 2)
            .allMatch(share -> share >= 0 && share <= 1);
  }

  /** The level direction from a place to this ram. */
  Vector3f from(Vector3fc place) {
    Vector3f way = body.position().sub(place, new Vector3f()).mul(1, 0, 1);
    return way.lengthSquared() < 1e-4 ? way.set(facing) : way.normalize();
  }

  /** How many metres a charge would cover now. */
  float reach() {
    return (9 + 5 * power) * (10 + 11 * power) / 60;
  }

  boolean isReeling() {
    return move == Move.TUMBLE && moveTicks < 30;
  }

  void begin(Move next) {
    before = move == next ? before : move;
    moveTicks = move == next ? moveTicks : 0;
    move = next;
  }

  void steer(List<Ram> standing, Consumer<Effect> effects) {
    boolean ice = legs.ground().filter(ground -> ground.tag().equals("ice")).isPresent();
    Vector3f way = wish.way.div(Math.max(1, wish.way.length()));
    if (isReeling()) {
      legs.setAcceleration(ice ? 10 : 18, 6).walk(3 * way.x, 3 * way.z);
    } else if (move == Move.CHARGE && moveTicks < 10 + 11 * power) {
      legs.setAcceleration(400, 400).walk((9 + 5 * power) * facing.x, (9 + 5 * power) * facing.z);
    } else if (move == Move.WIND && !wish.windUp) {
      // Eight directions are too few to aim with, so a charge finds a rival that is nearly ahead.
      standing.stream()
          .filter(ram -> ram.seat != seat && ram.body.position().distance(body.position()) < 6)
          .map(ram -> ram.from(body.position()))
          .filter(toward -> toward.dot(facing) > 0.9f)
          .findFirst()
          .ifPresent(facing::set);
      restTicks = 26;
      begin(Move.CHARGE);
      effects.accept(Effect.CHARGE);
    } else {
      float aside = way.dot(facing) < -0.5f ? 0.3f : 0; // or it could not turn right round
      facing.add(-aside * facing.z, 0, aside * facing.x).fma(0.5f, way).normalize();
      if (wish.jump && legs.isGrounded()) {
        legs.jump(8);
        effects.accept(Effect.JUMP);
      }
      Move gait = !legs.isGrounded() ? Move.JUMP : way.length() > 0.1f ? Move.RUN : Move.IDLE;
      begin(wish.windUp && restTicks == 0 ? Move.WIND : gait);
      power = Math.min(1, moveTicks / 40f);
      float speed = move == Move.WIND ? 2.2f : 5;
      legs.setAcceleration(ice ? 16 : 55, 16).walk(speed * way.x, speed * way.z);
    }
  }

  /** Sends it flying and costs it wool. The less wool it has left, the farther it flies. */
  void knock(Vector3f way, float metresPerSecond) {
    float speed = metresPerSecond * (1 + 1.3f * shorn);
    body.setVelocity(speed * way.x, 4, speed * way.z);
    shorn = Math.min(1, shorn + metresPerSecond / 40);
    begin(Move.TUMBLE);
    moveTicks = 0;
  }
}
