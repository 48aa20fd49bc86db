package hotplate.testkit.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.physics.Body;
import hotplate.api.physics.Collider;
import hotplate.api.physics.Physics;
import hotplate.api.problem.ProblemException;
import hotplate.api.shape.Shape;
import hotplate.testkit.TestModels;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Colliders of triangles, from code and from a model. */
abstract class MeshChecks extends WorldChecks {
  private static final String MODEL = "p:assets/level.gltf";

  MeshChecks(Physics physics) {
    super(physics);
  }

  /** Each is half a metre from its centre to what it rests on. */
  private Body add(Collider.Kind kind) {
    return switch (kind) {
      case BOX -> world.addDynamic(CUBE);
      case SPHERE -> world.addDynamic(Collider.sphere(0.5f));
      default -> world.addDynamic(Collider.capsule(0.5f, 2)).setRotation(90, 0, 0, 1);
    };
  }

  @ParameterizedTest
  @EnumSource(names = {"BOX", "SPHERE", "CAPSULE"})
  void aBodySlidesOverSeamsWithoutTripping(Collider.Kind kind) {
    var tiles = new ArrayList<Shape>();
    for (int i = 0; i < 120; i++) {
      int row = i / 4;
      tiles.add(Shape.box(0.7f, 1, 0.7f).at(row * 0.7f - 2, -0.5f, i % 4 * 0.7f - 1));
    }
    world.addStatic(Collider.mesh(Shape.of(tiles).mesh())).setFriction(0);
    Body body = add(kind).setPosition(0, 0.498f, 0).setVelocity(6, 0, 0);

    steps(120);

    assertNear(body.position(), 12, 0.5f, 0, 0.02f);
    assertNear(body.velocity(), 6, 0, 0, 0.02f);
  }

  @ParameterizedTest
  @EnumSource(names = {"BOX", "SPHERE", "CAPSULE"})
  void aBodyRestsOnALedgeThatItOverhangs(Collider.Kind kind) {
    block(true, 4, 4, 4).setPosition(10, -2, 0).setRotation(90, 0, 1, 0);
    Body body = add(kind).setPosition(11.8f, 1, 0);

    steps(180);

    assertNear(body.position(), 11.8f, 0.5f, 0, 0.02f);
    assertThat(body.isAsleep()).isTrue();
  }

  @Test
  void tumblingBodiesStayInABowl() {
    Shape bowl = Shape.lathe(10, 0, 0, 2, 0.3f, 4, 2, 5, 40);
    world.addStatic(Collider.mesh(bowl.mesh()));
    var kinds = List.of(Collider.Kind.BOX, Collider.Kind.SPHERE, Collider.Kind.CAPSULE);
    var bodies = new ArrayList<Body>();
    for (int i = 0; i < 12; i++) {
      Body body = add(kinds.get(i % 3)).setPosition(i % 4 - 1.5f, 3 + 2 * i, i % 3 - 1);
      bodies.add(body.setSpin(200, 30 * i, 0).setDamping(0.2f, 1));
    }

    steps(420);

    assertThat(bodies).allMatch(body -> body.position().y() > 0.45 && body.position().y() < 4);
    assertThat(bodies).allMatch(body -> body.velocity().length() < 0.5);
  }

  @Test
  void aModelCollidesAndAnEditOfItWakesWhatRestsOnIt() {
    content.put(MODEL, TestModels.triangle(10, ""));
    world.addStatic(Collider.model(MODEL)).setRotation(90, 1, 0, 0);
    Body box = world.addDynamic(CUBE).setPosition(3, 2, 3);

    steps(120);
    assertNear(box.position(), 3, 0.5f, 3, 0.02f);
    assertThat(box.isAsleep()).isTrue();

    content.put(MODEL, TestModels.triangle(1, ""));
    steps(60);
    assertThat(box.position().y()).isLessThan(-4);
  }

  @Test
  void aMissingModelOrNodeIsNamed() {
    world.addStatic(Collider.model(MODEL, "Floor"));
    assertThatThrownBy(world::step)
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining(MODEL);

    content.put(MODEL, TestModels.triangle(1, ""));
    assertThatThrownBy(world::step)
        .isInstanceOf(ProblemException.class)
        .hasMessageContaining("'Floor'");
  }
}
