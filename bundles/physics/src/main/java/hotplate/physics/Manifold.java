package hotplate.physics;

import hotplate.api.physics.Body;
import java.util.List;

/** The points at which two bodies touch. The first is the older, and the normals push it. */
record Manifold(Proxy first, Proxy second, List<ContactPoint> points) {

  /** Whether the two push each other. */
  boolean isSolid() {
    return !first.is(Body.Kind.SENSOR) && !second.is(Body.Kind.SENSOR);
  }

  long key() {
    return Broadphase.key(first, second);
  }

  ContactPoint deepest() {
    ContactPoint deepest = points.get(0);
    for (ContactPoint point : points) {
      deepest = point.depth() > deepest.depth() ? point : deepest;
    }
    return deepest;
  }
}
