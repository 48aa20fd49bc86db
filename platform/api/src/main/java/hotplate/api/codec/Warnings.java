package hotplate.api.codec;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Tells a game's author of state that a restore will not bring back, once for each field. */
final class Warnings {
  private final Set<String> given = ConcurrentHashMap.newKeySet();
  private final Consumer<String> sink;

  /** Why something is not saved whole, and what to do about it. */
  record Loss(String cause, String remedy) {}

  Warnings(Consumer<String> sink) {
    this.sink = sink;
  }

  void warn(String field, Supplier<String> path, Loss loss) {
    if (given.add(field + "\n" + loss.remedy())) {
      sink.accept(
          path.get()
              + " will not survive a swap, a save or a replay: "
              + loss.cause()
              + "; "
              + loss.remedy()
              + ".");
    }
  }
}
