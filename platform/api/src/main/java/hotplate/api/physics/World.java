package hotplate.api.physics;

import com.fasterxml.jackson.annotation.JsonInclude;
import hotplate.api.content.Content;
import hotplate.api.problem.ProblemException;
import hotplate.api.scene.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Bodies, joints and characters, as plain data. Keep it in the game's state, {@link #attach} the
 * physics in the game's constructor, and call {@link #step} in each tick. All that a step depends
 * on is then in the snapshot. For one thread at a time.
 *
 * <p>Its lists are copies, so bodies may be added and removed while one is gone through.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public final class World {
  /** The mask that meets every layer. */
  public static final int ALL_LAYERS = -1;

  private static final float CHARACTER_KILOGRAMS = 70;
  private static final Comparator<Body> BY_ID = Comparator.comparingInt(Body::id);

  /** The plane of a 2D game. */
  public enum Plane {
    /** Seen from the side: nothing moves along z. */
    XY,
    /** Seen from above: nothing moves along y. */
    XZ
  }

  private Vector3f gravity = new Vector3f(0, -9.81f, 0);
  private @Nullable Plane plane;
  private int lastId;
  private List<Body> bodies = new ArrayList<>();
  private List<CharacterController> characters = new ArrayList<>();
  private List<Joint> joints = new ArrayList<>();
  private List<Contact> contacts = new ArrayList<>();
  private List<Contact> ended = new ArrayList<>();
  private transient @Nullable Solver solver;

  /** An empty world with the Earth's gravity. */
  public World() {}

  /**
   * Lets the world step and answer questions. Call it on a new world, and on a restored one before
   * anything else.
   *
   * @param content the game's own, for colliders from models
   * @throws ProblemException if the world comes from a damaged snapshot, or a model is broken
   */
  public World attach(Physics physics, Content content) {
    try {
      check();
    } catch (RuntimeException e) {
      throw new ProblemException(
          "the game's physics cannot be read (" + e.getMessage() + ")", "load an earlier save");
    }
    solver = physics.open(this, content);
    return this;
  }

  /** In metres a second squared. */
  public Vector3fc gravity() {
    return gravity;
  }

  /** Sets {@link #gravity}, to at most 1,000 on each axis, and wakes every body. */
  public World setGravity(float x, float y, float z) {
    Ranges.each("gravity", x, y, z, 1000);
    gravity.set(x, y, z);
    bodies.forEach(Body::wake);
    return this;
  }

  /** What {@link #lockToPlane} was given. */
  public Optional<Plane> plane() {
    return Optional.ofNullable(plane);
  }

  /** From now on, dynamic bodies and characters move and turn only within a plane. */
  public World lockToPlane(Plane plane) {
    this.plane = Objects.requireNonNull(plane);
    bodies.forEach(Body::edit);
    return this;
  }

  /** Adds a {@linkplain Body.Kind#STATIC static} body at the origin. */
  public Body addStatic(Collider collider) {
    return add(Body.Kind.STATIC, collider);
  }

  /** Adds a {@linkplain Body.Kind#KINEMATIC kinematic} body at the origin. */
  public Body addKinematic(Collider collider) {
    return add(Body.Kind.KINEMATIC, collider);
  }

  /** Adds a {@linkplain Body.Kind#DYNAMIC dynamic} box, sphere or capsule at the origin. */
  public Body addDynamic(Collider collider) {
    return add(Body.Kind.DYNAMIC, collider);
  }

  /** Adds a box, sphere or capsule at the origin as a {@linkplain Body.Kind#SENSOR sensor}. */
  public Body addSensor(Collider collider) {
    return add(Body.Kind.SENSOR, collider);
  }

  /** Adds a character with its feet at the origin. Its height must be 2.5 radii or more. */
  public CharacterController addCharacter(float radius, float height) {
    Ranges.within("a character's radius", radius, 0.05f, 1000);
    Ranges.within("a character's height", height, 2.499f * radius, 10_000);
    Body body = add(Body.Kind.CHARACTER, Collider.capsule(radius, height));
    var character = new CharacterController(body.setMass(CHARACTER_KILOGRAMS));
    characters.add(character);
    return character;
  }

  private Body add(Body.Kind kind, Collider collider) {
    var body = new Body(lastId + 1, kind, collider);
    lastId++;
    bodies.add(body);
    return body;
  }

  /** Hinges a dynamic body, as it now stands, to the world. The point and axis are the world's. */
  public Joint addHinge(Body body, Vector3fc point, Vector3fc axis) {
    return add(new Joint(Joint.Kind.HINGE, body, null, point, axis));
  }

  /** Hinges a dynamic body to another body, as they now stand. */
  public Joint addHinge(Body body, Body other, Vector3fc point, Vector3fc axis) {
    return add(new Joint(Joint.Kind.HINGE, body, other, point, axis));
  }

  /** Hangs a dynamic body, as it now stands, from a point of the world. */
  public Joint addBallJoint(Body body, Vector3fc point) {
    return add(new Joint(Joint.Kind.BALL, body, null, point, new Vector3f(1, 0, 0)));
  }

  /** Joins a dynamic body to another body, as they now stand, at a point of the world. */
  public Joint addBallJoint(Body body, Body other, Vector3fc point) {
    return add(new Joint(Joint.Kind.BALL, body, other, point, new Vector3f(1, 0, 0)));
  }

  private Joint add(Joint joint) {
    requireHere(joint.body());
    joint.other().ifPresent(this::requireHere);
    joints.add(joint);
    joint.body().edit();
    return joint;
  }

  /** Takes a body out, with its joints, and wakes what it touched. A second time does nothing. */
  public void remove(Body body) {
    if (body.removed) {
      return;
    }
    bodies.remove(requireHere(body));
    body.removed = true;
    touching(body).forEach(Body::wake);
    for (Joint joint : joints()) {
      if (joint.body().equals(body) || joint.other().filter(body::equals).isPresent()) {
        remove(joint);
      }
    }
    characters.removeIf(character -> character.body().equals(body));
    for (CharacterController character : characters) {
      if (body.equals(character.ground)) {
        character.ground = null;
      }
    }
  }

  /** Takes a joint out. A second time does nothing. */
  public void remove(Joint joint) {
    if (joints.remove(joint)) {
      joint.body().edit();
      joint.other().ifPresent(Body::wake);
    }
  }

  /** Takes everything out, as for a new level. No contact is reported as ended. */
  public void clear() {
    bodies.forEach(body -> body.removed = true);
    List.of(bodies, characters, joints, contacts, ended).forEach(List::clear);
  }

  /** All bodies, the oldest first. */
  public List<Body> bodies() {
    return List.copyOf(bodies);
  }

  /** The bodies with a {@linkplain Body#tag tag}, the oldest first. */
  public List<Body> bodies(String tag) {
    return bodies.stream().filter(body -> body.tag().equals(tag)).toList();
  }

  /** All characters, the oldest first. */
  public List<CharacterController> characters() {
    return List.copyOf(characters);
  }

  /** All joints, the oldest first. */
  public List<Joint> joints() {
    return List.copyOf(joints);
  }

  /**
   * Moves everything on by one tick.
   *
   * @throws ProblemException if a collider's model is broken or missing
   */
  public void step() {
    for (Body body : bodies) {
      body.lastPosition = null;
      body.lastRotation = null;
    }
    var step = new Step();
    solver().step(step);
    for (Body body : bodies) {
      if (body.arriving) {
        body.velocity.zero();
      }
      body.arriving = false;
      body.edited = false;
    }
    replaceContacts(step.contacts);
  }

  private void replaceContacts(List<Contact> found) {
    found.sort(Comparator.comparingLong(Contact::key));
    List<Contact> before = contacts;
    contacts = new ArrayList<>(found.size());
    ended = new ArrayList<>();
    int old = 0;
    long lastKey = -1;
    for (Contact contact : found) {
      long key = contact.key();
      if (key != lastKey) {
        for (; old < before.size() && before.get(old).key() < key; old++) {
          ended.add(before.get(old));
        }
        contact.began = old == before.size() || before.get(old).key() != key;
        old += contact.began ? 0 : 1;
        contacts.add(contact);
        lastKey = key;
      }
    }
    ended.addAll(before.subList(old, before.size()));
  }

  /** The pairs that touched in the last step, sleeping ones too. */
  public List<Contact> contacts() {
    return List.copyOf(contacts);
  }

  /** Those of {@link #contacts} that did not touch in the step before. */
  public List<Contact> began() {
    return contacts.stream().filter(contact -> contact.began).toList();
  }

  /** The contacts that the last step ended, those of removed bodies too. */
  public List<Contact> ended() {
    return List.copyOf(ended);
  }

  /** What a body touched in the last step, less what has been removed since. */
  public List<Body> touching(Body body) {
    var others = new ArrayList<Body>();
    for (Contact contact : contacts) {
      if (contact.involves(body) && !contact.other(body).removed) {
        others.add(contact.other(body));
      }
    }
    return others;
  }

  /** {@link #ray(Vector3fc, Vector3fc, int)} on all layers. */
  public Optional<Hit> ray(Vector3fc from, Vector3fc to) {
    return ray(from, to, ALL_LAYERS);
  }

  /**
   * The first body on the line between two points that is on one of the mask's layers. The line
   * passes through sensors, and through a box, sphere or capsule within which it starts.
   */
  public Optional<Hit> ray(Vector3fc from, Vector3fc to, int mask) {
    Ranges.each("a ray's start", from, 2 * Ranges.MAX_METRES);
    Ranges.each("a ray's end", to, 2 * Ranges.MAX_METRES);
    return solver().ray(from, to, mask);
  }

  /** {@link #overlaps(Collider, Vector3fc, int)} on all layers. */
  public List<Body> overlaps(Collider collider, Vector3fc position) {
    return overlaps(collider, position, ALL_LAYERS);
  }

  /**
   * The bodies on the mask's layers that a box, sphere or capsule would touch at a position, the
   * oldest first. Sensors are left out.
   */
  public List<Body> overlaps(Collider collider, Vector3fc position, int mask) {
    Ranges.require(collider.isSolid(), "an overlap takes a box, a sphere or a capsule");
    Ranges.each("a position", position, 2 * Ranges.MAX_METRES);
    return solver().overlaps(collider, position, mask);
  }

  /** Draws the colliders as wires, with the joints and contacts. Call it in {@code describe}. */
  public void drawDebug(Scene scene, float alpha) {
    solver().drawDebug(scene, alpha);
  }

  private Solver solver() {
    if (solver == null) {
      throw new IllegalStateException(
          "the world has no physics: call world.attach(physics, context.content()) in the game's"
              + " constructor");
    }
    return solver;
  }

  private int requireHere(Body body) {
    int index = Collections.binarySearch(bodies, body, BY_ID);
    if (index < 0 || !bodies.get(index).equals(body)) {
      throw new IllegalArgumentException(body + " is not in this world");
    }
    return index;
  }

  private void check() {
    Ranges.each("gravity", gravity, 1000);
    Ranges.within("the last id", lastId, 0, 2e9f);
    int id = 0;
    for (Body body : bodies) {
      body.check();
      Ranges.require(body.id() > id && body.id() <= lastId && !body.removed, "a body is misplaced");
      id = body.id();
    }
    Ranges.require(
        characters.stream()
            .map(CharacterController::body)
            .toList()
            .equals(bodies.stream().filter(body -> body.kind() == Body.Kind.CHARACTER).toList()),
        "each character needs a body of its own");
    for (CharacterController character : characters) {
      character.check();
      character.ground().ifPresent(this::requireHere);
    }
    for (Joint joint : joints) {
      joint.check();
      requireHere(joint.body());
      joint.other().ifPresent(this::requireHere);
    }
    ended.forEach(Contact::check);
    for (Contact contact : contacts) {
      contact.check();
      for (Body body : List.of(contact.first(), contact.second())) {
        if (!body.removed) {
          requireHere(body);
        }
      }
    }
  }
}
