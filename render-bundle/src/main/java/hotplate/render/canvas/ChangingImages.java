package hotplate.render.canvas;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;

import hotplate.render.vulkan.Bindings;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.Frames;
import hotplate.render.vulkan.GpuImage;
import hotplate.render.vulkan.Resource;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;

/** The images behind {@link Canvas#pixels}: the nth call of each frame refills the nth image. */
public final class ChangingImages implements Resource {
  private static final int MAX_SIDE = 512;

  private final Bindings bindings;
  private final Frames frames;
  private final List<GpuImage> images = new ArrayList<>();
  private int used;

  public ChangingImages(Bindings bindings, Frames frames) {
    this.bindings = bindings;
    this.frames = frames;
  }

  /** Starts a frame, and lets go of the images that the last one did not need. */
  public void clear() {
    while (images.size() > used) {
      frames.current().retire(images.remove(images.size() - 1));
    }
    used = 0;
  }

  GpuImage upload(int[] argb, int columns) {
    int rows = columns > 0 ? argb.length / columns : 0;
    if (rows < 1 || rows * columns != argb.length || Math.max(rows, columns) > MAX_SIDE) {
      throw new IllegalArgumentException(
          "%d pixels in rows of %d are not a picture of 1 to %d a side"
              .formatted(argb.length, columns, MAX_SIDE));
    }
    Frame frame = frames.current();
    if (used == images.size()) {
      images.add(create(columns, rows));
    } else if (images.get(used).width() != columns || images.get(used).height() != rows) {
      frame.retire(images.set(used, create(columns, rows)));
    }
    frame.arena.reserve(argb.length * Integer.BYTES);
    IntBuffer target = frame.arena.words();
    for (int pixel : argb) {
      int alpha = pixel >>> 24;
      int red = (pixel >> 16 & 0xff) * alpha / 255;
      int green = (pixel >> 8 & 0xff) * alpha / 255;
      int blue = (pixel & 0xff) * alpha / 255;
      target.put(alpha << 24 | blue << 16 | green << 8 | red);
    }
    GpuImage image = images.get(used++);
    frame.copies.toImage(image, 0, 0, columns, rows);
    return image;
  }

  private GpuImage create(int width, int height) {
    var form = GpuImage.Form.texture(VK_FORMAT_R8G8B8A8_UNORM, Bindings.Sampling.CLAMPED);
    return new GpuImage(bindings, form, width, height);
  }

  @Override
  public void close() {
    images.forEach(GpuImage::close);
  }
}
