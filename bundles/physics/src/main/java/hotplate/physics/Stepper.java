package hotplate.physics;

import hotplate.api.physics.Body;
import hotplate.api.physics.Contact;
import hotplate.api.physics.Joint;
import hotplate.api.physics.Step;
import hotplate.api.physics.World;
import hotplate.physics.Narrowphase.RayHit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** One step of one world. {@link #run} lists its stages in order. */
final class Stepper {
  private static final double SECONDS = OdeSolver.SECONDS;
  private static final double RADIANS_PER_DEGREE = Math.PI / 180;

  private final World world;
  private final Step step;
  private final Proxies proxies;
  private final List<Proxy> all;
  private final Broadphase broadphase;
  private final Narrowphase narrowphase;
  private final @Nullable PlaneLock lock;
  private final Map<Proxy, CharacterMotion> characters = new LinkedHashMap<>();
  private final Set<Long> jointed = new HashSet<>();
  private final List<Manifold> manifolds = new ArrayList<>();

  Stepper(World world, Step step, Proxies proxies, Broadphase broadphase, Narrowphase narrowphase) {
    this.world = world;
    this.step = step;
    this.proxies = proxies;
    this.broadphase = broadphase;
    this.narrowphase = narrowphase;
    all = proxies.update();
    lock = world.plane().map(PlaneLock::of).orElse(null);
  }

  void run() {
    if (!findActive()) {
      keepRestingContacts();
      return;
    }
    var sleep = new Sleep(world, step, proxies, all);
    findContacts(sleep);
    keepRestingContacts();
    manifolds.forEach(this::report);
    Dynamics dynamics = solve();
    List<Proxy> moving = all.stream().filter(Stepper::moves).toList();
    moving.forEach(proxy -> advance(proxy, dynamics));
    moving.forEach(proxy -> sweep(proxy, dynamics));
    characters.values().forEach(this::land);
    moving.forEach(this::store);
    sleep.settle(manifolds);
  }

  private static boolean moves(Proxy proxy) {
    return proxy.isActive() && !proxy.is(Body.Kind.STATIC);
  }

  private boolean findActive() {
    boolean any = false;
    for (Proxy proxy : all) {
      Body body = proxy.body;
      if (proxy.mesh != null) {
        step.mesh(body, proxy.mesh.hash());
      }
      boolean active =
          step.isEdited(body)
              || switch (body.kind()) {
                case STATIC -> false;
                case DYNAMIC -> !body.isAsleep();
                case CHARACTER -> true;
                case KINEMATIC, SENSOR ->
                    body.velocity().lengthSquared() > 0 || body.spin().lengthSquared() > 0;
              };
      proxy.round = active ? 1 : 0;
      proxy.constrained = false;
      proxy.travel.zero();
      proxy.velocity.set(body.velocity());
      proxy.spin.set(body.spin()).mul(RADIANS_PER_DEGREE);
      if (active && proxy.isPushable()) {
        restrain(proxy);
      }
      if (proxy.character != null) {
        characters.put(proxy, new CharacterMotion(proxy, narrowphase, step));
      }
      any |= active;
    }
    return any;
  }

  private void restrain(Proxy proxy) {
    if (proxy.body.isUpright() || proxy.is(Body.Kind.CHARACTER)) {
      proxy.spin.zero();
    }
    if (lock != null) {
      lock.hold(proxy);
    }
  }

  /** A contact can wake an island, whose own contacts are then found in another round. */
  private void findContacts(Sleep sleep) {
    for (Joint joint : world.joints()) {
      joint
          .other()
          .ifPresent(
              other -> jointed.add(Broadphase.key(proxies.of(joint.body()), proxies.of(other))));
    }
    sleep.wake(1);
    int round = 1;
    do {
      broadphase.forEachPair(
          all,
          round,
          (first, second) -> {
            List<ContactPoint> points =
                mayTouch(first, second) ? collide(first, second) : List.of();
            if (!points.isEmpty()) {
              manifolds.add(new Manifold(first, second, points));
              sleep.touch(first, second);
            }
          });
    } while (sleep.wake(++round));
    manifolds.sort(Comparator.comparingLong(Manifold::key));
    manifolds.replaceAll(this::adjustedForCharacters);
    manifolds.removeIf(manifold -> manifold.points().isEmpty());
  }

  private boolean mayTouch(Proxy one, Proxy other) {
    boolean sensed =
        (one.is(Body.Kind.SENSOR) && other.is(Body.Kind.KINEMATIC))
            || (one.is(Body.Kind.KINEMATIC) && other.is(Body.Kind.SENSOR));
    return (one.isPushable() || other.isPushable() || sensed)
        && one.meets(other)
        && (jointed.isEmpty() || !jointed.contains(Broadphase.key(one, other)));
  }

  private List<ContactPoint> collide(Proxy first, Proxy second) {
    List<ContactPoint> points;
    if (first.solid == null) {
      points = narrowphase.between(shape(second, first), first);
      points.replaceAll(ContactPoint::flipped);
    } else if (second.solid == null) {
      points = narrowphase.between(shape(first, second), second);
    } else {
      points = narrowphase.between(shape(first, second), shape(second, first));
    }
    boolean solid = !first.is(Body.Kind.SENSOR) && !second.is(Body.Kind.SENSOR);
    return lock != null && solid ? lock.flatten(points) : points;
  }

  private Solid shape(Proxy proxy, Proxy against) {
    CharacterMotion character = proxy.character == null ? null : characters.get(proxy);
    if (character != null && !isSeenFromAbove()) {
      return character.shapeFor(against);
    }
    Solid solid = Objects.requireNonNull(proxy.solid);
    return lock == null || against.solid == null ? solid : lock.deepened(solid);
  }

  private Manifold adjustedForCharacters(Manifold manifold) {
    Proxy first = manifold.first();
    Proxy second = manifold.second();
    if ((first.character == null && second.character == null) || !manifold.isSolid()) {
      return manifold;
    }
    List<ContactPoint> points = manifold.points();
    CharacterMotion one = characters.get(first);
    if (one != null) {
      points = one.adjust(points, second);
    }
    CharacterMotion other = characters.get(second);
    if (other != null) {
      points = flipped(other.adjust(flipped(points), first));
    }
    return new Manifold(first, second, points);
  }

  private static List<ContactPoint> flipped(List<ContactPoint> points) {
    return points.stream().map(ContactPoint::flipped).toList();
  }

  private void keepRestingContacts() {
    for (Contact contact : world.contacts()) {
      if (rests(contact.first()) && rests(contact.second())) {
        step.keep(contact);
      }
    }
  }

  private boolean rests(Body body) {
    return !body.isRemoved() && !proxies.of(body).isActive();
  }

  private void report(Manifold manifold) {
    ContactPoint point = manifold.deepest();
    Vector3d closing = manifold.second().velocityAt(point.position());
    report(
        manifold, closing.sub(manifold.first().velocityAt(point.position())).dot(point.normal()));
  }

  private void report(Manifold manifold, double speed) {
    ContactPoint point = manifold.deepest();
    step.touch(
        manifold.second().body,
        manifold.first().body,
        new Vector3f().set(point.position()),
        new Vector3f().set(point.normal()),
        (float) Math.max(0, speed));
  }

  private Dynamics solve() {
    var gravity = new Vector3d(world.gravity());
    BitSet linkages = Linkages.among(world, proxies, all, manifolds);
    var dynamics =
        new Dynamics(all, linkages, lock == null ? gravity : lock.flatten(gravity), lock);
    for (CharacterMotion character : characters.values()) {
      character.steer(proxies, all, solidFor(character), isSeenFromAbove());
      restrain(character.proxy);
    }
    for (Proxy proxy : all) {
      if (proxy.isActive() && proxy.isPushable()) {
        proxy.velocity.div(1 + SECONDS * proxy.body.damping());
        proxy.spin.div(1 + SECONDS * proxy.body.spinDamping());
        dynamics.add(proxy);
      }
    }
    characters.values().forEach(character -> character.weighOn(proxies, dynamics, gravity));
    for (Manifold manifold : manifolds) {
      if (manifold.isSolid()) {
        dynamics.add(manifold);
      }
    }
    for (Joint joint : world.joints()) {
      Proxy held = proxies.of(joint.body());
      if (held.isActive()) {
        dynamics.add(joint, step.setup(joint), held, joint.other().map(proxies::of).orElse(null));
      }
    }
    dynamics.solve();
    return dynamics;
  }

  private boolean isSeenFromAbove() {
    return lock != null && lock.axis().y() != 0;
  }

  private Predicate<Proxy> solidFor(CharacterMotion character) {
    return other -> !other.is(Body.Kind.SENSOR) && mayTouch(character.proxy, other);
  }

  private void advance(Proxy proxy, Dynamics dynamics) {
    if (proxy.isPushable()) {
      restrain(proxy);
    }
    proxy.velocity.mul(SECONDS, proxy.travel);
    if (!proxy.constrained) {
      // In free flight the mean of the old and the new velocity gives the exact parabola.
      proxy.travel.fma(-SECONDS * SECONDS / 2, dynamics.pull(proxy));
    }
    Quaternionf rotation = proxy.rotation;
    if (proxy.spin.lengthSquared() > 0) {
      rotation = new Quaternionf(proxy.turnIn(SECONDS).mul(proxy.turn).normalize());
    }
    proxy.place(new Vector3f().set(proxy.origin.add(proxy.travel)), rotation);
  }

  private void sweep(Proxy proxy, Dynamics dynamics) {
    if (proxy.isPushable()) {
      CharacterMotion character = proxy.character == null ? null : characters.get(proxy);
      Solid solid = character == null ? Objects.requireNonNull(proxy.solid) : character.upper();
      Vector3d pull = proxy.constrained ? new Vector3d() : dynamics.pull(proxy);
      for (RayHit hit : Sweep.shorten(proxy, solid, pull, all, narrowphase, this::mayTouch)) {
        step.touch(
            hit.proxy().body,
            proxy.body,
            new Vector3f().set(hit.point()),
            new Vector3f().set(hit.normal()),
            (float) proxy.velocity.length());
      }
    }
  }

  private void land(CharacterMotion character) {
    if (isSeenFromAbove()) {
      return;
    }
    double fall = character.proxy.velocity.y;
    Manifold ground = character.land(all, solidFor(character)).orElse(null);
    if (ground != null) {
      manifolds.add(ground);
      report(ground, character.proxy.velocity.y - fall);
    }
  }

  private void store(Proxy proxy) {
    step.move(
        proxy.body,
        proxy.position,
        proxy.rotation,
        new Vector3f().set(proxy.velocity),
        proxy.isPushable()
            ? new Vector3f().set(proxy.spin.div(RADIANS_PER_DEGREE, new Vector3d()))
            : proxy.body.spin());
  }
}
