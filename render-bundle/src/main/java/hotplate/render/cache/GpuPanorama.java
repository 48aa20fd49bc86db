package hotplate.render.cache;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_SFLOAT;

import hotplate.api.model.Panorama;
import hotplate.render.vulkan.Bindings;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.GpuImage;
import hotplate.render.vulkan.Resource;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import org.joml.Vector3f;

/** A panorama on the GPU, with room for its blurs, and its average light from above and below. */
public final class GpuPanorama implements Resource {
  /** As environment.glsl has them. */
  private static final int BLUR_ROWS = 64;

  private static final int BLUR_SLICES = 5;
  private static final float LEAST_HALF = 0x1p-14f;
  private static final float GREATEST_HALF = 65_000;

  public final GpuImage picture;
  public final GpuImage blurs;

  /** What a matt surface that faces up gets. */
  public final Vector3f above = new Vector3f();

  public final Vector3f below = new Vector3f();

  /** Whether the blurs have been computed. */
  public boolean blurred;

  GpuPanorama(Bindings bindings, Frame frame, Panorama panorama) {
    int width = panorama.width();
    int height = panorama.height();
    frame.arena.reserve(width * height * 4 * Short.BYTES);
    ByteBuffer out = frame.arena.bytes();
    FloatBuffer rgb = panorama.rgb();
    Vector3f row = new Vector3f();
    for (int y = 0; y < height; y++) {
      row.zero();
      for (int x = 0; x < width; x++) {
        row.add(putHalf(rgb.get(), out), putHalf(rgb.get(), out), putHalf(rgb.get(), out));
        putHalf(1, out);
      }
      // A band's share of what a level surface gets is the difference of its edges' squared sines.
      double top = Math.PI * y / height;
      double bottom = Math.PI * (y + 1) / height;
      above.fma(share(Math.min(top, Math.PI / 2), Math.min(bottom, Math.PI / 2)) / width, row);
      below.fma(share(Math.max(top, Math.PI / 2), Math.max(bottom, Math.PI / 2)) / width, row);
    }
    int levels = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(width, height));
    int format = VK_FORMAT_R16G16B16A16_SFLOAT;
    picture =
        new GpuImage(
            bindings,
            GpuImage.Form.texture(format, Bindings.Sampling.MIPPED),
            width,
            height,
            levels);
    frame.copies.toImage(picture, 0, 0, width, height);
    blurs =
        new GpuImage(
            bindings, GpuImage.Form.computed(format), 2 * BLUR_ROWS, BLUR_SLICES * BLUR_ROWS);
  }

  private static float share(double from, double to) {
    return (float) Math.abs(Math.pow(Math.sin(to), 2) - Math.pow(Math.sin(from), 2));
  }

  /** Writes a 16-bit float, and returns the light that it stands for. */
  private static float putHalf(float value, ByteBuffer out) {
    float light = value >= LEAST_HALF ? Math.min(value, GREATEST_HALF) : 0;
    int rebiased = ((Float.floatToRawIntBits(light) + 0x1000) >> 13) - ((127 - 15) << 10);
    out.putShort((short) Math.max(0, rebiased));
    return light;
  }

  @Override
  public void close() {
    picture.close();
    blurs.close();
  }
}
