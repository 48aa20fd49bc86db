package hotplate.testkit.physics;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.physics.Body;
import hotplate.api.physics.Collider;
import hotplate.api.physics.Physics;
import hotplate.api.physics.World;
import hotplate.api.shape.Shape;
import hotplate.testkit.FolderContent;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** An empty world for each test. */
abstract class WorldChecks {
  static final float G = 9.81f;
  static final Collider CUBE = Collider.box(1, 1, 1);

  final Physics physics;
  final FolderContent content = new FolderContent();
  final World world;

  WorldChecks(Physics physics) {
    this.physics = physics;
    world = new World().attach(physics, content);
  }

  /** Its top is at y = 0. */
  Body floor() {
    return world.addStatic(Collider.box(200, 1, 200)).setPosition(0, -0.5f, 0);
  }

  /** A static box, or the same as triangles. */
  Body block(boolean asMesh, float width, float height, float depth) {
    return world.addStatic(
        asMesh
            ? Collider.mesh(Shape.box(width, height, depth).mesh())
            : Collider.box(width, height, depth));
  }

  void steps(int count) {
    for (int i = 0; i < count; i++) {
      world.step();
    }
  }

  static Vector3f at(float x, float y, float z) {
    return new Vector3f(x, y, z);
  }

  static void assertNear(Vector3fc actual, float x, float y, float z, float metres) {
    assertThat(actual.distance(x, y, z))
        .as("from %s, %s, %s to %s, %s, %s", actual.x(), actual.y(), actual.z(), x, y, z)
        .isLessThanOrEqualTo(metres);
  }
}
