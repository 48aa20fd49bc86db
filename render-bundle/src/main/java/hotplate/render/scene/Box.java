package hotplate.render.scene;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A box along the axes, grown in place. A coordinate that is not a number leaves it as it is. */
public final class Box {
  public final Vector3f min = new Vector3f();
  public final Vector3f max = new Vector3f();

  public Box() {
    clear();
  }

  public void clear() {
    min.set(Float.POSITIVE_INFINITY);
    max.set(Float.NEGATIVE_INFINITY);
  }

  public boolean isEmpty() {
    return !(min.x <= max.x && min.y <= max.y && min.z <= max.z);
  }

  public void add(Vector3fc point) {
    add(point.x(), point.y(), point.z(), point.x(), point.y(), point.z());
  }

  void add(Box other) {
    add(other.min.x, other.min.y, other.min.z, other.max.x, other.max.y, other.max.z);
  }

  void add(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
    min.set(minX < min.x ? minX : min.x, minY < min.y ? minY : min.y, minZ < min.z ? minZ : min.z);
    max.set(maxX > max.x ? maxX : max.x, maxY > max.y ? maxY : max.y, maxZ > max.z ? maxZ : max.z);
  }
}
