package hotplate.testkit.physics;

import hotplate.api.physics.Body;
import hotplate.api.physics.Collider;
import hotplate.api.physics.World;
import hotplate.api.shape.Shape;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3f;

/** What a careless game might do to its world in one tick. Bodies often land on the same spot. */
final class RandomEdits {
  private final World world;
  private final SplittableRandom random;

  private RandomEdits(World world, long seed) {
    this.world = world;
    random = new SplittableRandom(seed);
  }

  static void apply(World world, long seed) {
    var edits = new RandomEdits(world, seed);
    edits.add();
    edits.change();
    world.characters().forEach(each -> each.walk(edits.offset(), edits.offset()));
  }

  private float offset() {
    return random.nextInt(-2, 3) / 2f;
  }

  private Vector3f point() {
    return new Vector3f(offset(), offset(), offset());
  }

  private float size() {
    return pick(List.of(0.01f, 0.5f, 1f, 1f, 30f));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private void add() {
    float radius = size();
    Collider solid =
        pick(
            List.of(
                Collider.box(size(), size(), size()),
                Collider.sphere(radius),
                Collider.capsule(radius, radius * random.nextInt(2, 5))));
    Body body =
        switch (random.nextInt(8)) {
          case 0 -> world.addStatic(solid);
          case 1 -> world.addKinematic(Collider.mesh(Shape.box(size(), size(), size()).mesh()));
          case 2 -> world.addSensor(solid);
          case 3 -> world.addCharacter(0.4f, random.nextInt(1, 3)).body();
          default -> world.addDynamic(solid);
        };
    body.setPosition(point());
  }

  private void change() {
    Body body = pick(world.bodies());
    Body other = pick(world.bodies());
    boolean joinable = body.kind() == Body.Kind.DYNAMIC && !other.equals(body);
    switch (random.nextInt(9)) {
      case 0, 1 -> world.remove(body);
      case 2 -> body.setMass(pick(List.of(0.001f, 1e6f))).setBounce(1);
      case 3 -> body.setRotation(45 * random.nextInt(8), offset(), offset(), 1);
      case 4 -> body.applyImpulse(point().mul(1e4f), point());
      case 5 -> body.setUpright(true).setFriction(pick(List.of(0f, 100f)));
      case 6 -> {
        if (body.kind() != Body.Kind.STATIC) {
          body.setVelocity(900 * offset(), offset(), 0).setSpin(0, 9000 * offset(), offset());
        }
      }
      default -> {
        if (joinable && random.nextBoolean()) {
          world.addHinge(body, other, point(), point().add(0.25f, 0, 0)).setMotor(90, 1e4f);
        } else if (joinable) {
          world.addBallJoint(body, other, point());
        }
      }
    }
  }
}
