package hotplate.render.pass;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;

import hotplate.gpu.GpuBuffer;
import hotplate.gpu.pipeline.DescriptorSets;
import hotplate.render.scene.Poses;
import hotplate.render.vulkan.Bindings;
import hotplate.render.vulkan.Commands;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.Frames;
import hotplate.render.vulkan.Pipeline;
import hotplate.render.vulkan.Pipelines;
import hotplate.render.vulkan.Resource;
import org.jspecify.annotations.Nullable;

/**
 * Sends a frame's poses to the GPU, and turns them into joints' matrices there. Each frame in
 * flight has buffers of its own.
 */
final class SkinPass implements Resource {
  private static final int LEAST_BYTES = 1 << 16;
  private static final Bindings.Kind KIND = Bindings.Kind.STORAGE_BUFFERS;

  /** What the models of one frame are posed by. */
  record Buffers(GpuBuffer poses, GpuBuffer joints, long set) {
    /** Points the first two bindings of a set that is not in use at them. */
    void write(DescriptorSets sets, long target) {
      sets.writeBuffer(target, 0, poses.handle(), 0, poses.sizeBytes());
      sets.writeBuffer(target, 1, joints.handle(), 0, joints.sizeBytes());
    }
  }

  private final Bindings bindings;
  private final Pipeline pipeline;
  private final @Nullable Buffers[] slots = new Buffers[Frames.SLOTS];

  SkinPass(Bindings bindings, Pipelines pipelines) {
    this.bindings = bindings;
    pipeline = pipelines.compute("skin.comp");
  }

  /** Call outside a render pass. */
  Buffers record(Frame frame, Poses poses) {
    Buffers buffers = slots[frame.slot];
    if (buffers == null
        || buffers.poses.sizeBytes() < poses.sizeBytes()
        || buffers.joints.sizeBytes() < poses.jointBytes()) {
      Buffers larger = create(poses);
      free(buffers);
      buffers = larger;
      slots[frame.slot] = buffers;
    }
    int jobsAt = poses.copyTo(buffers.poses, frame.copies);
    if (poses.jobs() > 0) {
      Commands commands = frame.commands;
      commands.bind(pipeline);
      commands.set(3, buffers.set);
      commands.constants().putInt(jobsAt).putInt(poses.jobs()).putInt(poses.depth());
      commands.push();
      commands.dispatch(poses.mostJoints(), poses.jobs());
      commands.beforeVertices();
    }
    return buffers;
  }

  private Buffers create(Poses poses) {
    var buffers =
        new Buffers(
            buffer(poses.sizeBytes()), buffer(poses.jointBytes()), bindings.sets(KIND).take());
    buffers.write(bindings.sets(KIND), buffers.set);
    return buffers;
  }

  private GpuBuffer buffer(int leastBytes) {
    long sizeBytes = 2L * Integer.highestOneBit(Math.max(LEAST_BYTES, leastBytes) - 1);
    int usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
    return bindings.device().createBuffer(sizeBytes, usage, GpuBuffer.Memory.DEVICE);
  }

  private void free(@Nullable Buffers buffers) {
    if (buffers != null) {
      bindings.sets(KIND).giveBack(buffers.set);
      buffers.poses.close();
      buffers.joints.close();
    }
  }

  @Override
  public void close() {
    for (Buffers buffers : slots) {
      free(buffers);
    }
  }
}
