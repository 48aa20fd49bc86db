package hotplate.api.codec;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** Gives a larger stack to state that is nested hundreds deep, such as a map of linked rooms. */
final class DeepStack {
  private static final long BYTES = 16 << 20;

  /** Something that can be done again from its start. */
  interface Work<T> {
    @Nullable T run() throws IOException;
  }

  private DeepStack() {}

  /** Does the work here; if the stack overflows, does it again on another thread and waits. */
  static <T> @Nullable T ifNeeded(Work<T> work) throws IOException {
    try {
      return work.run();
    } catch (StackOverflowError e) {
      return elsewhere(work);
    } catch (IOException e) {
      if (e.getCause() instanceof StackOverflowError) {
        return elsewhere(work);
      }
      throw e;
    }
  }

  private static <T> @Nullable T elsewhere(Work<T> work) throws IOException {
    var task = new FutureTask<Optional<T>>(() -> Optional.ofNullable(work.run()));
    new Thread(null, task, "deep state", BYTES).start();
    try {
      return task.get().orElse(null);
    } catch (ExecutionException e) {
      throw new IOException("it is nested too deep, or damaged", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("interrupted", e);
    }
  }
}
