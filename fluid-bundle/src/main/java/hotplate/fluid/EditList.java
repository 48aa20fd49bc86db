package hotplate.fluid;

import hotplate.gpu.GpuBuffer;
import java.util.List;

/**
 * Edits on the device, with the kernel that carries them out. Two slots take turns, so that a sync
 * never waits for the last one.
 */
final class EditList {
  private static final int BINDING = 6;

  private final Context context;
  private final Kernel kernel;
  private final Slot[] slots = new Slot[2];
  private final long[] tickets = new long[slots.length];
  private int turn;
  private boolean empty = true;

  private record Slot(long set, MappedBuffer edits, Batch batch) {}

  /** The targets take the bindings from 2 to 5. */
  EditList(Context context, Kernel kernel, GpuBuffer... targets) {
    this.context = context;
    this.kernel = kernel;
    for (int slot = 0; slot < slots.length; slot++) {
      long set = context.bind(targets);
      slots[slot] =
          new Slot(
              set,
              new MappedBuffer(context, set, BINDING, GpuBuffer.Memory.UPLOAD),
              context.newBatch());
    }
  }

  /** Replaces the edits. */
  void set(Edits edits) {
    empty = edits.count() == 0;
    if (empty) {
      return;
    }
    turn = (turn + 1) % slots.length;
    Slot slot = slots[turn];
    context.submissions().await(tickets[turn]);
    edits.writeTo(slot.edits().withRoom(8L * edits.count()));
    Pass pass =
        new Pass(kernel, slot.set(), context.kernels().forItems(edits.count()), edits.count());
    slot.batch().record(List.of(pass), Batch.Order.AFTER_RENDERER);
  }

  /** Queues the edits, once more. */
  void apply() {
    if (!empty) {
      tickets[turn] = slots[turn].batch().queue();
    }
  }
}
