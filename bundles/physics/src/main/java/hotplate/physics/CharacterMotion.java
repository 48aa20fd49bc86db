package hotplate.physics;

import hotplate.api.physics.Body;
import hotplate.api.physics.CharacterController;
import hotplate.api.physics.Collider;
import hotplate.api.physics.Step;
import hotplate.physics.Narrowphase.RayHit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * One character during one step. To the solver it is a capsule that cannot turn, and that floats a
 * step's height above its feet. Rays find the ground, and the feet are then put on it.
 */
final class CharacterMotion {
  private static final Vector3dc DOWN = new Vector3d(0, -1, 0);
  private static final Vector3dc UP = new Vector3d(0, 1, 0);
  private static final double SKIN = 0.01;

  /** How far out, in radii, it can stand on a ledge. */
  private static final double FOOTPRINT = 0.7;

  /** It weighs at most this many times its ground, since a light one would be flung away. */
  private static final double MOST_LOAD = 4;

  final Proxy proxy;
  private final CharacterController character;
  private final Solid whole;
  private final Solid upper;
  private final Narrowphase narrowphase;
  private final Step step;
  private final double radius;
  private final double leastUp;
  private final List<Vector3dc> walls = new ArrayList<>();

  CharacterMotion(Proxy proxy, Narrowphase narrowphase, Step step) {
    this.proxy = proxy;
    this.narrowphase = narrowphase;
    this.step = step;
    character = Objects.requireNonNull(proxy.character);
    whole = Objects.requireNonNull(proxy.solid);
    radius = whole.half.x();
    leastUp = StrictMath.cos(Math.toRadians(character.maxSlope()));
    double height = 2 * whole.half.y() - character.stepHeight();
    upper = new Solid(Collider.Kind.CAPSULE, new Vector3d(2 * radius, height, 2 * radius));
    if (proxy.velocity.y > step.carried(character).y() + SKIN) {
      step.stand(character, null, step.carried(character));
    }
  }

  /** The capsule without the legs, where the character now is. */
  Solid upper() {
    return upper.place(
        whole.centre.add(0, character.stepHeight() / 2, 0, new Vector3d()), new Quaterniond());
  }

  /** The shape that meets another body. The legs kick what is light, and step on the rest. */
  Solid shapeFor(Proxy other) {
    boolean light = other.is(Body.Kind.DYNAMIC) && other.body.mass() < proxy.body.mass() / 2;
    return light || other.is(Body.Kind.SENSOR) ? whole : upper();
  }

  /** Takes the points that push it, and makes walls of those that it must not climb. */
  List<ContactPoint> adjust(List<ContactPoint> points, Proxy other) {
    var adjusted = new ArrayList<ContactPoint>();
    for (ContactPoint point : points) {
      Vector3d level = new Vector3d(point.normal().x(), 0, point.normal().z());
      double up = point.normal().y();
      if (up >= leastUp && (level.length() < SKIN || isFlat(point, other))) {
        if (!character.isGrounded()) {
          adjusted.add(point);
        }
      } else if (up > 0 && (character.isGrounded() || proxy.velocity.y > 0)) {
        adjusted.add(new ContactPoint(point.position(), level.normalize(), point.depth()));
      } else {
        adjusted.add(point);
        if (up > SKIN && up < leastUp) {
          walls.add(level.normalize());
        }
      }
    }
    return adjusted;
  }

  /** Whether a point is on a ramp, and not on the edge of a step. */
  private boolean isFlat(ContactPoint point, Proxy other) {
    Vector3d above = new Vector3d(point.position()).fma(radius, point.normal());
    return narrowphase
        .ray(other, above, point.normal().negate(new Vector3d()), 2 * radius)
        .filter(hit -> hit.normal().dot(point.normal()) > 0.99)
        .isPresent();
  }

  /** Sets its velocity for the solver, from its ground's and the game's wish. */
  void steer(Proxies proxies, List<Proxy> all, Predicate<Proxy> solid, boolean seenFromAbove) {
    var carried = new Vector3d(step.carried(character));
    if (character.isGrounded()) {
      Body ground = character.ground().orElseThrow();
      Vector3d now = motionUnderfoot(proxies.of(ground));
      proxy.velocity.add(now).sub(carried).y = now.y;
      step.stand(character, ground, new Vector3f().set(carried.set(now)));
      underCentre(near(all, solid, SKIN), SKIN)
          .filter(hit -> hit.normal().y() < leastUp)
          .ifPresent(hit -> walls.add(new Vector3d(hit.normal()).mul(1, 0, 1).normalize()));
    }
    var wish = new Vector3d(character.walking());
    for (Vector3dc wall : walls) {
      wish.fma(-Math.min(0, wish.dot(wall)), wall);
    }
    Vector3d change = wish.add(carried).sub(proxy.velocity).mul(1, 0, 1);
    boolean grips = character.isGrounded() || seenFromAbove;
    if (!grips) {
      // Nor may it brake a slide down a slope.
      for (Vector3dc wall : walls) {
        change.fma(-Math.min(0, change.dot(wall)), wall);
      }
    }
    double most =
        OdeSolver.SECONDS * (grips ? character.acceleration() : character.airAcceleration());
    proxy.velocity.add(change.length() > most ? change.normalize(most) : change);
  }

  /** Follows the arc of a turning platform, since its tangent would lead outwards. */
  private Vector3d motionUnderfoot(Proxy ground) {
    Vector3d arm = proxy.origin.sub(ground.origin, new Vector3d());
    Vector3d turned = ground.turnIn(OdeSolver.SECONDS).transform(arm, new Vector3d());
    return turned.sub(arm).div(OdeSolver.SECONDS).add(ground.velocity);
  }

  /** Presses on a ground that can give way. */
  void weighOn(Proxies proxies, Dynamics dynamics, Vector3dc gravity) {
    Proxy ground = character.ground().map(proxies::of).orElse(null);
    if (ground != null && ground.is(Body.Kind.DYNAMIC) && ground.isActive()) {
      double kilograms = Math.min(proxy.body.mass(), MOST_LOAD * ground.body.mass());
      dynamics.addForce(ground, gravity.mul(kilograms, new Vector3d()), proxy.origin);
    }
  }

  /** Puts its feet on the ground, once everything has moved, and gives that contact. */
  Optional<Manifold> land(List<Proxy> all, Predicate<Proxy> solid) {
    double stride = Vector3d.length(proxy.travel.x, 0, proxy.travel.z);
    double steepest = Math.sqrt(1 - leastUp * leastUp) / leastUp;
    double reach =
        SKIN + (character.isGrounded() ? Math.max(character.stepHeight(), stride * steepest) : 0);
    List<Proxy> near = near(all, solid, reach);
    RayHit hit =
        underCentre(near, reach)
            .filter(each -> each.normal().y() >= leastUp)
            .or(() -> underRim(near, reach))
            .orElse(null);
    Vector3d carried = hit == null ? new Vector3d() : motionUnderfoot(hit.proxy());
    if (hit == null || (!character.isGrounded() && proxy.velocity.y > carried.y + SKIN)) {
      step.stand(character, null, step.carried(character));
      return Optional.empty();
    }
    Manifold contact = contactWith(hit);
    if (character.isGrounded()) {
      carried.set(step.carried(character));
    }
    step.stand(character, hit.proxy().body, new Vector3f().set(carried));
    proxy.velocity.y = carried.y;
    proxy.moveBy(new Vector3d(0, withinHeadroom(hit.point().y() - proxy.origin.y, near), 0));
    return Optional.of(contact);
  }

  private Manifold contactWith(RayHit hit) {
    var point = new ContactPoint(hit.point(), hit.normal(), 0);
    return proxy.index < hit.proxy().index
        ? new Manifold(proxy, hit.proxy(), List.of(point))
        : new Manifold(hit.proxy(), proxy, List.of(point.flipped()));
  }

  private double withinHeadroom(double rise, List<Proxy> near) {
    if (rise < SKIN) {
      return rise;
    }
    List<Proxy> fixed = near.stream().filter(other -> !other.isPushable()).toList();
    return narrowphase
        .ray(fixed, whole.end(1), UP, radius + rise)
        .map(ceiling -> Math.max(0, ceiling.distance() - radius))
        .orElse(rise);
  }

  private List<Proxy> near(List<Proxy> all, Predicate<Proxy> solid, double reach) {
    Bounds round = Bounds.between(proxy.bounds.min, proxy.bounds.max).grow(reach + radius);
    var near = new ArrayList<Proxy>();
    for (Proxy other : all) {
      if (round.meets(other.bounds) && other.index != proxy.index && solid.test(other)) {
        near.add(other);
      }
    }
    return near;
  }

  private Optional<RayHit> underCentre(List<Proxy> near, double reach) {
    double height = character.stepHeight() + radius;
    return narrowphase.ray(
        near, proxy.origin.add(0, height, 0, new Vector3d()), DOWN, height + reach);
  }

  private Optional<RayHit> underRim(List<Proxy> near, double reach) {
    double height = character.stepHeight() + SKIN;
    double out = FOOTPRINT * radius;
    RayHit highest = null;
    for (int x = -1; x <= 1; x++) {
      for (int z = -1; z <= 1; z++) {
        double scale = x != 0 && z != 0 ? out / Math.sqrt(2) : out;
        Vector3d from = proxy.origin.add(x * scale, height, z * scale, new Vector3d());
        RayHit hit = narrowphase.ray(near, from, DOWN, height + reach).orElse(null);
        if (hit != null
            && hit.normal().y() >= leastUp
            && (highest == null || hit.distance() < highest.distance())) {
          highest = hit;
        }
      }
    }
    return Optional.ofNullable(highest);
  }
}
