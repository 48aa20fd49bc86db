package hotplate.physics;

import hotplate.api.physics.Body;
import hotplate.physics.Narrowphase.RayHit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Stops a fast body at the first surface that it would have passed through in one step. */
final class Sweep {
  private static final double DEPTH = 2 * Dynamics.RESTING_DEPTH;

  private Sweep() {}

  /**
   * Takes a body that has been moved back along its path. It keeps its velocity, so the next step
   * finds an ordinary contact.
   *
   * @param pull its acceleration in free flight, which it has had less time for
   * @return where it entered the sensors on its path
   */
  static List<RayHit> shorten(
      Proxy mover,
      Solid solid,
      Vector3dc pull,
      List<Proxy> all,
      Narrowphase narrowphase,
      BiPredicate<Proxy, Proxy> mayTouch) {
    if (mover.travel.length() < solid.innerRadius() / 2) {
      return List.of();
    }
    double radius = solid.half.length();
    Bounds path =
        Bounds.between(solid.centre, solid.centre.sub(mover.travel, new Vector3d())).grow(radius);
    var sensors = new ArrayList<RayHit>();
    var back = new Vector3d();
    double share = 1;
    for (Proxy other : all) {
      if (!path.meets(other.bounds) || other.index == mover.index || !mayTouch.test(mover, other)) {
        continue;
      }
      Vector3d way = mover.travel.sub(other.travel, new Vector3d());
      double length = way.length();
      if (length < solid.innerRadius() / 2) {
        continue;
      }
      Vector3d start = solid.centre.sub(way, new Vector3d());
      RayHit hit = narrowphase.ray(other, start, way.div(length), length + radius).orElse(null);
      if (hit != null && other.is(Body.Kind.SENSOR)) {
        sensors.add(hit);
      } else if (hit != null && free(solid, hit, way) < share * length) {
        share = free(solid, hit, way) / length;
        way.mul((share - 1) * length, back);
      }
    }
    double reached = share * mover.travel.length();
    sensors.removeIf(hit -> hit.distance() > reached);
    if (share < 1) {
      mover.moveBy(back);
      mover.velocity.fma((share - 1) * OdeSolver.SECONDS, pull);
    }
    return sensors;
  }

  /** How far the solid can go before it is just inside the plane of the hit. */
  private static double free(Solid solid, RayHit hit, Vector3d way) {
    double closing = -way.dot(hit.normal());
    double gap = hit.distance() * closing;
    double reach = solid.reach(hit.normal()) - Math.min(DEPTH, solid.innerRadius() / 4);
    // One that already touches may go on, as it slides or tips, until its centre is in danger.
    double limit = gap > reach ? reach : Math.min(gap, solid.innerRadius()) / 2;
    return closing > 0 ? (gap - limit) / closing : Double.POSITIVE_INFINITY;
  }
}
