package hotplate.physics;

import hotplate.api.physics.Body;
import hotplate.api.physics.Contact;
import hotplate.api.physics.Joint;
import hotplate.api.physics.Step;
import hotplate.api.physics.World;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Wakes islands that are disturbed in one step, and puts those to sleep that have come to rest. */
final class Sleep {
  private static final int REST_TICKS = 30;
  private static final double STILL_METRES_PER_SECOND = 0.03;
  private static final double STILL_RADIANS_PER_SECOND = 0.08;

  private final Step step;
  private final Proxies proxies;
  private final List<Proxy> all;
  private final List<Joint> joints;
  private final Islands before;
  private final BitSet disturbed = new BitSet();

  /** Finds the islands of the last step, and disturbs what touched a body that is now active. */
  Sleep(World world, Step step, Proxies proxies, List<Proxy> all) {
    this.step = step;
    this.proxies = proxies;
    this.all = all;
    joints = world.joints();
    before = new Islands(all.size());
    for (Contact contact : world.contacts()) {
      if (!contact.first().isRemoved() && !contact.second().isRemoved()) {
        wereLinked(proxies.of(contact.first()), proxies.of(contact.second()));
      }
    }
    for (Joint joint : joints) {
      joint.other().ifPresent(other -> wereLinked(proxies.of(joint.body()), proxies.of(other)));
    }
  }

  private void wereLinked(Proxy one, Proxy other) {
    before.link(one, other);
    touch(one, other);
  }

  /** Disturbs a sleeping body that an active one pushes. */
  void touch(Proxy one, Proxy other) {
    Proxy resting = one.isActive() ? other : one;
    if (one.isActive() != other.isActive()
        && resting.is(Body.Kind.DYNAMIC)
        && !one.is(Body.Kind.SENSOR)
        && !other.is(Body.Kind.SENSOR)) {
      disturbed.set(resting.index);
    }
  }

  /**
   * Lets the islands of the disturbed bodies take part from a round on. False if there are none.
   */
  boolean wake(int round) {
    if (disturbed.isEmpty()) {
      return false;
    }
    var islands = new BitSet();
    disturbed.stream().forEach(index -> islands.set(before.of(all.get(index))));
    disturbed.clear();
    for (Proxy proxy : all) {
      if (!proxy.isActive() && islands.get(before.of(proxy))) {
        proxy.round = round;
        step.awake(proxy.body, 0);
      }
    }
    return true;
  }

  /** Counts how long each body has been still, once the step has moved them. */
  void settle(List<Manifold> manifolds) {
    var islands = new Islands(all.size());
    var driven = new BitSet();
    for (Manifold manifold : manifolds) {
      if (manifold.isSolid()) {
        link(manifold.first(), manifold.second(), islands, driven);
      }
    }
    for (Joint joint : joints) {
      Proxy held = proxies.of(joint.body());
      joint.other().ifPresent(other -> link(held, proxies.of(other), islands, driven));
      Joint.Setup setup = step.setup(joint);
      if (setup.motorSpeed() != 0 && setup.motorTorque() > 0) {
        driven.set(held.index);
      }
    }
    int[] leastRest = new int[all.size()];
    Arrays.fill(leastRest, REST_TICKS);
    List<Proxy> awake =
        all.stream().filter(proxy -> proxy.isActive() && proxy.is(Body.Kind.DYNAMIC)).toList();
    for (Proxy proxy : awake) {
      boolean still = isStill(proxy) && !driven.get(proxy.index);
      int rest = still ? Math.min(step.restTicks(proxy.body), REST_TICKS - 1) + 1 : 0;
      step.awake(proxy.body, rest);
      leastRest[islands.of(proxy)] = Math.min(leastRest[islands.of(proxy)], rest);
    }
    for (Proxy proxy : awake) {
      if (leastRest[islands.of(proxy)] == REST_TICKS) {
        step.sleep(proxy.body);
      }
    }
  }

  /** A character or a moving platform keeps awake what it touches. */
  private static void link(Proxy one, Proxy other, Islands islands, BitSet driven) {
    islands.link(one, other);
    if (one.isActive() && !one.is(Body.Kind.DYNAMIC)) {
      driven.set(other.index);
    }
    if (other.isActive() && !other.is(Body.Kind.DYNAMIC)) {
      driven.set(one.index);
    }
  }

  private static boolean isStill(Proxy proxy) {
    return proxy.velocity.length() < STILL_METRES_PER_SECOND
        && proxy.spin.length() < STILL_RADIANS_PER_SECOND;
  }
}
