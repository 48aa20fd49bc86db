package hotplate.fluid;

import hotplate.gpu.GpuBuffer;
import java.util.List;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Sends edits to the device. Two slots take turns, so that a sync never waits for the last one. */
final class EditUploader {
  private final Kernels kernels;
  private final Submissions submissions;
  private final Kernel kernel;
  private final Slot[] slots = new Slot[2];
  private final long[] tickets = new long[slots.length];
  private int turn;

  private record Slot(long set, MappedBuffer edits, VkCommandBuffer commands) {}

  EditUploader(
      Resources resources, Kernels kernels, Submissions submissions, Fields fields, Model model) {
    this.kernels = kernels;
    this.submissions = submissions;
    kernel = kernels.compilePlain("edit");
    GpuBuffer regions = model.regions().orElse(fields.live());
    for (int slot = 0; slot < slots.length; slot++) {
      long set =
          kernels.bind(fields.followedBy(fields.cells(), fields.wind(), fields.inflows(), regions));
      slots[slot] =
          new Slot(
              set,
              new MappedBuffer(resources, kernels, set, 6, GpuBuffer.Memory.UPLOAD),
              submissions.allocate());
    }
  }

  void send(Edits edits) {
    if (edits.count() == 0) {
      return;
    }
    turn = (turn + 1) % slots.length;
    Slot slot = slots[turn];
    submissions.await(tickets[turn]);
    edits.writeTo(slot.edits().withRoom(8L * edits.count()));
    var groups = Pass.Groups.inLine(Math.min(1024, edits.count() / Kernels.PLAIN.threads() + 1));
    Submissions.record(
        slot.commands(),
        () -> {
          Kernels.fence(slot.commands());
          kernels.record(
              slot.commands(), List.of(new Pass(kernel, slot.set(), groups, edits.count())));
        });
    tickets[turn] = submissions.add(slot.commands());
  }
}
