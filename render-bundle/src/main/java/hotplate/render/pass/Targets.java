package hotplate.render.pass;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_STORAGE_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;

import hotplate.gpu.Device;
import hotplate.gpu.VulkanException;
import hotplate.render.vulkan.Area;
import hotplate.render.vulkan.Bindings;
import hotplate.render.vulkan.Framebuffer;
import hotplate.render.vulkan.GpuImage;
import hotplate.render.vulkan.Resource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;

/** The images whose size follows the picture's. */
final class Targets implements Resource {
  private static final int BLOOM_LEVELS = 5;

  /** What is shown or captured. */
  final GpuImage picture;

  /** The picture before its canvases. Unless the scene is scaled, it is the picture itself. */
  final GpuImage views;

  /** The drawn scene. With no pass to follow, it is {@link #views} itself. */
  final GpuImage scene;

  final GpuImage depth;

  /** With HDR: the scene with one sample a pixel, and then its bloom, halved again and again. */
  final List<GpuImage> light = new ArrayList<>();

  /** With HDR: each level of the bloom but the smallest, blended with those below it. */
  final List<GpuImage> glow = new ArrayList<>();

  /** With HDR: takes turns with the picture, since no kernel reads and writes one image. */
  final GpuImage sparePicture;

  final Framebuffer sceneBuffer;
  final Framebuffer viewsBuffer;
  final Framebuffer screenBuffer;

  final SceneScale scale;

  /** The whole of {@link #views}, and so of the scene and its depth. */
  final Area sceneArea = new Area();

  private final Deque<Resource> owned = new ArrayDeque<>();

  Targets(
      Bindings bindings, Preset preset, Formats formats, int width, int height, SceneScale scale) {
    this.scale = scale;
    sceneArea.set(0, 0, scale.side(width), scale.side(height));
    boolean scaled = scale != SceneScale.FULL;
    Device device = bindings.device();
    int drawn = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
    int shown =
        drawn | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | (preset.hdr() ? VK_IMAGE_USAGE_STORAGE_BIT : 0);
    var clamped = Bindings.Sampling.CLAMPED;
    Function<GpuImage.Form, GpuImage> sceneSize =
        form -> own(new GpuImage(bindings, form, sceneArea.width(), sceneArea.height()));
    try {
      var whole =
          new GpuImage.Form(formats.picture, shown | VK_IMAGE_USAGE_SAMPLED_BIT, 1, clamped);
      picture = own(new GpuImage(bindings, whole, width, height));
      var small =
          new GpuImage.Form(formats.picture, drawn | VK_IMAGE_USAGE_SAMPLED_BIT, 1, clamped);
      views = scaled ? sceneSize.apply(small) : picture;
      scene =
          preset.hdr() || preset.smoothing()
              ? sceneSize.apply(
                  new GpuImage.Form(
                      formats.scene,
                      drawn | VK_IMAGE_USAGE_SAMPLED_BIT,
                      preset.samples(),
                      Bindings.Sampling.NEAREST))
              : views;
      depth =
          sceneSize.apply(
              GpuImage.Form.depth(formats.depth, preset.samples(), Bindings.Sampling.NEAREST));
      sceneBuffer = own(new Framebuffer(device, formats.scenePass, scene, depth));
      screenBuffer = own(new Framebuffer(device, formats.screenPass, picture));
      viewsBuffer = scaled ? own(new Framebuffer(device, formats.screenPass, views)) : screenBuffer;
      if (preset.hdr()) {
        var form = GpuImage.Form.computed(VK_FORMAT_R16G16B16A16_SFLOAT);
        light.add(sceneSize.apply(form));
        for (int level = 1; level <= BLOOM_LEVELS; level++) {
          // The spare pixels give each view at least one of its own, however small the picture.
          light.add(own(new GpuImage(bindings, form, (width >> level) + 1, (height >> level) + 1)));
        }
        for (GpuImage level : light.subList(1, BLOOM_LEVELS)) {
          glow.add(own(new GpuImage(bindings, form, level.width(), level.height())));
        }
      }
      sparePicture =
          preset.hdr() ? sceneSize.apply(GpuImage.Form.computed(formats.picture)) : picture;
    } catch (VulkanException e) {
      owned.forEach(Resource::close);
      throw e;
    }
  }

  private <T extends Resource> T own(T resource) {
    owned.push(resource);
    return resource;
  }

  GpuImage otherThan(GpuImage onePicture) {
    return onePicture.equals(picture) ? sparePicture : picture;
  }

  @Override
  public void close() {
    owned.forEach(Resource::close);
  }
}
