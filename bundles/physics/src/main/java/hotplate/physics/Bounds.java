package hotplate.physics;

import org.joml.Matrix3d;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A box along the axes. */
final class Bounds {
  final Vector3d min = new Vector3d();
  final Vector3d max = new Vector3d();

  static Bounds between(Vector3dc one, Vector3dc other) {
    var bounds = new Bounds();
    bounds.min.set(one).min(other);
    bounds.max.set(one).max(other);
    return bounds;
  }

  /** Becomes the box round a turned box. */
  Bounds around(Vector3dc centre, Vector3dc half, Quaterniondc turn) {
    Matrix3d axes = new Matrix3d().set(turn);
    double x =
        Math.abs(axes.m00) * half.x()
            + Math.abs(axes.m10) * half.y()
            + Math.abs(axes.m20) * half.z();
    double y =
        Math.abs(axes.m01) * half.x()
            + Math.abs(axes.m11) * half.y()
            + Math.abs(axes.m21) * half.z();
    double z =
        Math.abs(axes.m02) * half.x()
            + Math.abs(axes.m12) * half.y()
            + Math.abs(axes.m22) * half.z();
    min.set(centre).sub(x, y, z);
    max.set(centre).add(x, y, z);
    return this;
  }

  Bounds grow(double metres) {
    min.sub(metres, metres, metres);
    max.add(metres, metres, metres);
    return this;
  }

  boolean meets(Bounds other) {
    return min.x <= other.max.x
        && other.min.x <= max.x
        && min.z <= other.max.z
        && other.min.z <= max.z
        && min.y <= other.max.y
        && other.min.y <= max.y;
  }
}
