package hotplate.fluid;

import java.util.List;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Passes that are recorded once, and may then be queued any number of times. */
final class Batch {
  private final Kernels kernels;
  private final Submissions submissions;
  private final VkCommandBuffer commands;
  private List<Pass> passes = List.of();

  /** What a batch must wait for, or make visible, beyond what {@link Kernels#record} does. */
  enum Order {
    PLAIN,
    /** Its first pass writes what a renderer reads. */
    AFTER_RENDERER,
    /** The same, and the host reads what it writes. */
    BEFORE_HOST
  }

  Batch(Kernels kernels, Submissions submissions) {
    this.kernels = kernels;
    this.submissions = submissions;
    commands = submissions.allocate();
  }

  /** Replaces the passes of a batch that is not in use, and returns it. */
  Batch record(List<Pass> newPasses, Order order) {
    passes = List.copyOf(newPasses);
    Submissions.record(
        commands,
        () -> {
          if (order != Order.PLAIN) {
            Kernels.fence(commands);
          }
          kernels.record(commands, passes);
          if (order == Order.BEFORE_HOST) {
            Kernels.showHost(commands);
          }
        });
    return this;
  }

  List<Pass> passes() {
    return passes;
  }

  /** Returns a ticket for {@link Submissions#await}. */
  long queue() {
    return submissions.add(commands);
  }
}
