package hotplate.host.time;

import hotplate.api.content.Content;
import hotplate.api.game.Snapshot;
import hotplate.host.history.BundleId;
import hotplate.host.run.Engine;
import hotplate.host.run.HostServices;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds where a loop first differs from its old run, once for each build and edit of content. */
final class LoopComparison {
  /** What a lap is played on. */
  private record Code(List<BundleId> rules, long contentRevision) {}

  private final HostServices services;
  private final Engine engine;
  private final Consumer<String> reports;
  private @Nullable Code compared;
  private String verdict = "";

  LoopComparison(HostServices services, Engine engine, Consumer<String> reports) {
    this.services = services;
    this.engine = engine;
    this.reports = reports;
  }

  /** A sentence, or nothing while the outcome is not known. */
  String verdict() {
    return verdict;
  }

  /** Starts afresh, on the code and content that are running. */
  void begin() {
    compared = code();
    clear();
  }

  void clear() {
    verdict = "";
  }

  /** Whether the code or the content has changed since {@link #begin}. */
  boolean isOutdated() {
    return !code().equals(compared);
  }

  /** Looks at the tick that was just played, unless there is a verdict already. */
  void compare(Loop loop, long tick, Supplier<Optional<Snapshot>> present, Marks marks) {
    if (!verdict.isEmpty()) {
      return;
    }
    Optional<String> difference =
        loop.oldStateAt(tick)
            .flatMap(old -> present.get().flatMap(now -> now.firstDifference(old.snapshot())));
    if (difference.isPresent()) {
      verdict =
          "The loop first differs from the old run at "
              + Times.tickAndSeconds(tick)
              + ": "
              + difference.get()
              + ".";
      marks.add(Marks.Kind.DIFFERENCE, tick, difference.get());
    } else if (tick >= loop.toTick()) {
      verdict = "The loop plays as the old run did.";
    } else {
      return;
    }
    reports.accept(verdict);
  }

  private Code code() {
    return new Code(engine.rules(), services.registry().resident(Content.class).revision());
  }
}
