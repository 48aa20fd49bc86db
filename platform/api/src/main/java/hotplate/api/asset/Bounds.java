package hotplate.api.asset;

/** A box with sides along the axes, in metres. */
public record Bounds(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {

  static Bounds around(float[] xyz) {
    if (xyz.length == 0) {
      return new Bounds(0, 0, 0, 0, 0, 0);
    }
    float[] min = {xyz[0], xyz[1], xyz[2]};
    float[] max = min.clone();
    for (int i = 3; i < xyz.length; i++) {
      min[i % 3] = Math.min(min[i % 3], xyz[i]);
      max[i % 3] = Math.max(max[i % 3], xyz[i]);
    }
    return new Bounds(min[0], min[1], min[2], max[0], max[1], max[2]);
  }

  /** The radius of a sphere about the origin that holds the whole box, however it is turned. */
  public float reach() {
    double x = Math.max(-minX, maxX);
    double y = Math.max(-minY, maxY);
    double z = Math.max(-minZ, maxZ);
    return (float) Math.sqrt(x * x + y * y + z * z);
  }
}
