package hotplate.api.physics;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Two bodies that touch, or a body inside a sensor. */
public final class Contact {
  private Body first;
  private Body second;
  private Vector3f point;
  private Vector3f normal;
  private float speed;

  /** Whether the last step brought it. */
  boolean began;

  Contact(Body first, Body second, Vector3fc point, Vector3fc normal, float speed) {
    this.first = first;
    this.second = second;
    this.point = new Vector3f(point);
    this.normal = new Vector3f(normal);
    this.speed = speed;
  }

  /** The body that was added to the world first. */
  public Body first() {
    return first;
  }

  /** The body that was added later. */
  public Body second() {
    return second;
  }

  /** Whether a body is one of the two. */
  public boolean involves(Body body) {
    return first.equals(body) || second.equals(body);
  }

  /**
   * The one that is not {@code body}.
   *
   * @throws IllegalArgumentException if neither is
   */
  public Body other(Body body) {
    if (!involves(body)) {
      throw new IllegalArgumentException(body + " is neither " + first + " nor " + second);
    }
    return first.equals(body) ? second : first;
  }

  /** Where they touch most deeply. */
  public Vector3fc point() {
    return point;
  }

  /** The unit direction in which the first body pushes the second. */
  public Vector3fc normal() {
    return normal;
  }

  /** How fast they were closing, in metres a second: how hard a new contact hit. */
  public float speed() {
    return speed;
  }

  /** The order of a world's contacts. */
  long key() {
    return (long) first.id() << Integer.SIZE | second.id();
  }

  void check() {
    first.check();
    second.check();
    Ranges.require(first.id() < second.id(), "a contact's bodies must be in order");
    Ranges.each("a contact's point", point, Float.MAX_VALUE);
    Ranges.each("a contact's normal", normal, 2);
    Ranges.within("a contact's speed", speed, 0, Float.MAX_VALUE);
  }
}
