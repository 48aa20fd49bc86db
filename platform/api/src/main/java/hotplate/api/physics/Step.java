package hotplate.api.physics;

import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Solver}'s access to a world during one step: the fields that games do not see, and the
 * way to write its results. Games have no use for it.
 */
public final class Step {
  final List<Contact> contacts = new ArrayList<>();

  Step() {}

  /** Whether the game has added or placed a body, or changed what it meets, since the last step. */
  public boolean isEdited(Body body) {
    return body.edited;
  }

  /**
   * Notes a hash of a body's triangles. If it differs from the last, the body counts as edited.
   * Call it before {@link #isEdited}.
   */
  public void mesh(Body body, int hash) {
    body.edited |= body.meshHash != hash;
    body.meshHash = hash;
  }

  /** For how many steps a body has been nearly still. */
  public int restTicks(Body body) {
    return body.restTicks;
  }

  /** Sets {@link #restTicks}, and wakes the body. */
  public void awake(Body body, int restTicks) {
    body.asleep = false;
    body.restTicks = restTicks;
  }

  /** Stops a body and puts it to sleep. */
  public void sleep(Body body) {
    body.asleep = true;
    body.velocity.zero();
    body.spin.zero();
  }

  /** Gives a body its new pose and motion, once in a step. Numbers past the limits are reduced. */
  public void move(
      Body body, Vector3fc position, Quaternionfc rotation, Vector3fc velocity, Vector3fc spin) {
    body.lastPosition = body.position.equals(position) ? null : new Vector3f(body.position);
    body.lastRotation = body.rotation.equals(rotation) ? null : new Quaternionf(body.rotation);
    Ranges.limit(body.position.set(position), Ranges.MAX_METRES);
    body.rotation.set(rotation);
    Ranges.limit(body.velocity.set(velocity), Ranges.MAX_METRES_PER_SECOND);
    Ranges.limit(body.spin.set(spin), Ranges.MAX_DEGREES_PER_SECOND);
  }

  /** The velocity of what a character stands on, or last stood on. */
  public Vector3fc carried(CharacterController character) {
    return character.carried;
  }

  /** Sets what a character stands on, and {@link #carried}. */
  public void stand(CharacterController character, @Nullable Body ground, Vector3fc carried) {
    character.ground = ground;
    Ranges.limit(character.carried.set(carried), Ranges.MAX_METRES_PER_SECOND);
  }

  /** A joint's geometry, limits and motor. */
  public Joint.Setup setup(Joint joint) {
    return joint.setup();
  }

  /**
   * Reports that two bodies touch. Of several reports for one pair, the first counts.
   *
   * @param normal the way in which {@code one} pushes {@code other}
   */
  public void touch(Body one, Body other, Vector3fc point, Vector3fc normal, float speed) {
    contacts.add(
        one.id() < other.id()
            ? new Contact(one, other, point, normal, speed)
            : new Contact(other, one, point, normal.negate(new Vector3f()), speed));
  }

  /** Reports that a contact of the last step lasts, since neither of its bodies has stirred. */
  public void keep(Contact contact) {
    contacts.add(contact);
  }
}
