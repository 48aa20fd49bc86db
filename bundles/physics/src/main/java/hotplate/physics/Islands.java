package hotplate.physics;

import hotplate.api.physics.Body;
import java.util.Arrays;

/** Groups dynamic bodies that touch or are joined. Such a group sleeps and wakes as one. */
final class Islands {
  private final int[] parents;

  Islands(int bodies) {
    parents = new int[bodies];
    Arrays.setAll(parents, index -> index);
  }

  /** Does nothing unless both are dynamic. */
  void link(Proxy one, Proxy other) {
    if (one.is(Body.Kind.DYNAMIC) && other.is(Body.Kind.DYNAMIC)) {
      parents[of(one)] = of(other);
    }
  }

  /** The number of a body's island, below the count of bodies. */
  int of(Proxy proxy) {
    int index = proxy.index;
    while (parents[index] != index) {
      parents[index] = parents[parents[index]];
      index = parents[index];
    }
    return index;
  }
}
