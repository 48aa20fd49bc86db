package hotplate.physics;

import hotplate.api.physics.Body;
import hotplate.api.physics.Joint;
import hotplate.api.physics.World;
import java.util.BitSet;
import java.util.List;

/**
 * Finds the small groups of joined bodies that touch nothing. ode4j's exact solver keeps those
 * stiff, where the iterative one lets a long lever or a chain stretch. It is no good with friction.
 */
final class Linkages {
  /** The exact solver's time grows with the cube of this. */
  private static final int MOST_JOINTS = 24;

  private Linkages() {}

  /** The indices of their bodies. */
  static BitSet among(World world, Proxies proxies, List<Proxy> all, List<Manifold> manifolds) {
    var found = new BitSet();
    List<Joint> joints = world.joints();
    if (joints.isEmpty()) {
      return found;
    }
    var islands = new Islands(all.size());
    for (Joint joint : joints) {
      joint.other().ifPresent(other -> islands.link(proxies.of(joint.body()), proxies.of(other)));
    }
    int[] jointCounts = new int[all.size()];
    var touched = new BitSet();
    for (Joint joint : joints) {
      int island = islands.of(proxies.of(joint.body()));
      jointCounts[island]++;
      if (joint.other().filter(other -> other.kind() == Body.Kind.CHARACTER).isPresent()) {
        touched.set(island);
      }
    }
    for (Manifold manifold : manifolds) {
      if (manifold.isSolid()) {
        touched.set(islands.of(manifold.first()));
        touched.set(islands.of(manifold.second()));
      }
    }
    for (Proxy proxy : all) {
      int island = islands.of(proxy);
      int count = jointCounts[island];
      found.set(
          proxy.index,
          proxy.isActive() && count > 0 && count <= MOST_JOINTS && !touched.get(island));
    }
    return found;
  }
}
