package hotplate.physics;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A point at which two shapes overlap.
 *
 * @param normal the unit direction in which the first shape is pushed
 */
record ContactPoint(Vector3dc position, Vector3dc normal, double depth) {

  ContactPoint flipped() {
    return new ContactPoint(position, normal.negate(new Vector3d()), depth);
  }

  /** Whether a point is on or behind the surface that this one lies in. */
  boolean hides(Vector3dc point) {
    return normal.dot(point) - normal.dot(position) < 1e-4;
  }
}
