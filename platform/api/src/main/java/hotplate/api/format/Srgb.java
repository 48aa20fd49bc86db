package hotplate.api.format;

import java.nio.ByteBuffer;

/**
 * Converts between sRGB, in which colours are written, and linear light, which a mesh's vertex
 * colours and the shaders use.
 */
public final class Srgb {
  private static final float[] LINEAR = new float[256];

  static {
    for (int i = 0; i < LINEAR.length; i++) {
      double c = i / 255.0;
      LINEAR[i] = (float) (c < 0.04045 ? c / 12.92 : Math.pow((c + 0.055) / 1.055, 2.4));
    }
  }

  private Srgb() {}

  /** The linear value of the low eight bits. */
  public static float decode(int bits) {
    return LINEAR[bits & 0xff];
  }

  /** The eight bits nearest to a linear value, which is clamped. */
  public static int encode(float linear) {
    double c = Math.max(0, Math.min(1, linear));
    return (int)
        Math.round(255 * (c < 0.0031308 ? c * 12.92 : 1.055 * Math.pow(c, 1 / 2.4) - 0.055));
  }

  /** Puts a colour's linear red, green and blue, each times {@code scale}. */
  public static ByteBuffer put(ByteBuffer target, int argb, float scale) {
    return target
        .putFloat(decode(argb >> 16) * scale)
        .putFloat(decode(argb >> 8) * scale)
        .putFloat(decode(argb) * scale);
  }
}
