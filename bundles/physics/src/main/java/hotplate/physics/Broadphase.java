package hotplate.physics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import org.joml.Vector3d;

/** Finds the pairs of bodies whose bounds meet, by a sweep along the axis of widest spread. */
final class Broadphase {
  private final List<Proxy> sorted = new ArrayList<>();
  private List<Proxy> source = List.of();

  /** Orders pairs as their bodies are ordered. */
  static long key(Proxy one, Proxy other) {
    return (long) Math.min(one.index, other.index) << 32 | Math.max(one.index, other.index);
  }

  /**
   * Gives each pair that is new in a round, the older body first. The order of the pairs depends on
   * earlier calls, so the caller sorts what it makes of them.
   */
  @SuppressWarnings("ReferenceEquality") // The list is replaced when its bodies change.
  void forEachPair(List<Proxy> all, int round, BiConsumer<Proxy, Proxy> pair) {
    if (all != source) {
      source = all;
      sorted.clear();
      sorted.addAll(all);
    }
    int axis = widestAxis(all);
    sorted.sort(Comparator.comparingDouble(proxy -> proxy.bounds.min.get(axis)));
    double[] starts = new double[sorted.size()];
    int[] rounds = new int[sorted.size()];
    for (int i = 0; i < starts.length; i++) {
      starts[i] = sorted.get(i).bounds.min.get(axis);
      rounds[i] = sorted.get(i).isActive() ? sorted.get(i).round : Integer.MAX_VALUE;
    }
    for (int i = 0; i < starts.length; i++) {
      Proxy one = sorted.get(i);
      double end = one.bounds.max.get(axis);
      for (int j = i + 1; j < starts.length && starts[j] <= end; j++) {
        if (Math.min(rounds[i], rounds[j]) == round) {
          Proxy other = sorted.get(j);
          if (one.bounds.meets(other.bounds)) {
            pair.accept(
                one.index < other.index ? one : other, one.index < other.index ? other : one);
          }
        }
      }
    }
  }

  private static int widestAxis(List<Proxy> all) {
    var sum = new Vector3d();
    var squares = new Vector3d();
    for (Proxy proxy : all) {
      sum.add(proxy.origin);
      squares.fma(proxy.origin, proxy.origin);
    }
    return squares.sub(sum.mul(sum).div(all.size())).maxComponent();
  }
}
