package hotplate.physics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Triangles in a tree of boxes. Immutable, so worlds on several threads share it. (ode4j's own
 * meshes are changed by each query, and try every triangle.)
 */
final class TriangleMesh {
  private static final int LEAF_TRIANGLES = 6;
  private static final int FLOATS = 9;

  private final float[] corners;
  private final int[] order;
  private final Node root;
  private final int hash;

  /** The triangles {@code order[from]} to before {@code order[to]}. */
  private record Node(Bounds bounds, int from, int to, @Nullable Node low, @Nullable Node high) {}

  /** Keeps the array: x, y, z for each corner of each triangle. */
  TriangleMesh(float[] corners) {
    this.corners = corners;
    hash = Arrays.hashCode(corners);
    order = IntStream.range(0, corners.length / FLOATS).filter(i -> at(i).hasArea()).toArray();
    root = split(0, order.length);
  }

  int count() {
    return order.length;
  }

  int hash() {
    return hash;
  }

  Vector3dc centre() {
    return root.bounds.min.lerp(root.bounds.max, 0.5, new Vector3d());
  }

  Vector3dc half() {
    return root.bounds.max.sub(root.bounds.min, new Vector3d()).div(2);
  }

  /** The triangles of the leaves whose boxes pass a test. */
  List<Triangle> near(Predicate<Bounds> test) {
    var found = new ArrayList<Triangle>();
    collect(root, test, found);
    return found;
  }

  private void collect(Node node, Predicate<Bounds> test, List<Triangle> found) {
    if (!test.test(node.bounds)) {
      return;
    }
    if (node.low != null && node.high != null) {
      collect(node.low, test, found);
      collect(node.high, test, found);
    } else {
      for (int i = node.from; i < node.to; i++) {
        found.add(at(order[i]));
      }
    }
  }

  private Triangle at(int triangle) {
    return new Triangle(corner(triangle, 0), corner(triangle, 1), corner(triangle, 2));
  }

  private Vector3d corner(int triangle, int corner) {
    int at = FLOATS * triangle + 3 * corner;
    return new Vector3d(corners[at], corners[at + 1], corners[at + 2]);
  }

  private Node split(int from, int to) {
    Bounds bounds = bounds(from, to);
    if (to - from <= LEAF_TRIANGLES) {
      return new Node(bounds, from, to, null, null);
    }
    sort(from, to, bounds.max.sub(bounds.min, new Vector3d()).maxComponent());
    int middle = (from + to) >>> 1;
    return new Node(bounds, from, to, split(from, middle), split(middle, to));
  }

  private Bounds bounds(int from, int to) {
    Vector3d point = from == to ? new Vector3d() : corner(order[from], 0);
    Bounds bounds = Bounds.between(point, point);
    for (int i = from; i < to; i++) {
      for (int at = FLOATS * order[i]; at < FLOATS * (order[i] + 1); at += 3) {
        point.set(corners[at], corners[at + 1], corners[at + 2]);
        bounds.min.min(point);
        bounds.max.max(point);
      }
    }
    return bounds.grow(1e-6);
  }

  /** Sorts by the triangles' centres, as whole numbers that have the floats' order. */
  private void sort(int from, int to, int axis) {
    long[] keys = new long[to - from];
    for (int i = from; i < to; i++) {
      int at = FLOATS * order[i] + axis;
      int bits = Float.floatToIntBits(corners[at] + corners[at + 3] + corners[at + 6]);
      keys[i - from] = (long) (bits < 0 ? bits ^ Integer.MAX_VALUE : bits) << 32 | order[i];
    }
    Arrays.sort(keys);
    for (int i = from; i < to; i++) {
      order[i] = (int) keys[i - from];
    }
  }
}
