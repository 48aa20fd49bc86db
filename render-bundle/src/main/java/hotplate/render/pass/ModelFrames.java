package hotplate.render.pass;

import hotplate.api.model.ModelTexture;
import hotplate.render.cache.GpuPanorama;
import hotplate.render.vulkan.Bindings;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.Frames;
import hotplate.render.vulkan.GpuImage;
import hotplate.render.vulkan.Resource;
import org.jspecify.annotations.Nullable;

/** The descriptor set that all of a frame's models read: the poses and the environment. */
final class ModelFrames implements Resource {
  private static final Bindings.Kind KIND = Bindings.Kind.MODEL_FRAME;
  private static final ModelTexture.Sampler ROUND_THE_HORIZON =
      new ModelTexture.Sampler(
          false,
          false,
          ModelTexture.Mipmaps.LINEAR,
          ModelTexture.Wrap.REPEAT,
          ModelTexture.Wrap.CLAMP);

  /** One frame in flight's set, and what it points at. */
  private record Slot(long set, SkinPass.Buffers buffers, GpuImage picture) {}

  private final Bindings bindings;
  private final @Nullable Slot[] slots = new Slot[Frames.SLOTS];

  ModelFrames(Bindings bindings) {
    this.bindings = bindings;
  }

  /** Returns set 3 of the models' layout. */
  long set(Frame frame, SkinPass.Buffers buffers, @Nullable GpuPanorama panorama, GpuImage blank) {
    GpuImage picture = panorama == null ? blank : panorama.picture;
    Slot slot = slots[frame.slot];
    if (slot == null || slot.buffers.poses() != buffers.poses() || slot.picture != picture) {
      slot = new Slot(slot == null ? bindings.sets(KIND).take() : slot.set, buffers, picture);
      slots[frame.slot] = slot;
      buffers.write(bindings.sets(KIND), slot.set);
      bindings.writeTexture(KIND, slot.set, 2, picture, ROUND_THE_HORIZON);
      bindings.writeTexture(
          KIND, slot.set, 3, panorama == null ? blank : panorama.blurs, ROUND_THE_HORIZON);
    }
    return slot.set;
  }

  @Override
  public void close() {
    for (Slot slot : slots) {
      if (slot != null) {
        bindings.sets(KIND).giveBack(slot.set);
      }
    }
  }
}
