package hotplate.codebread.save;

import static java.util.Objects.requireNonNullElse;

import hotplate.api.game.StateCodec;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.storage.Storage;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.screen.Best;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The best score and stars of each shift on each ship. Those of packs that are gone are kept. */
public final class Scores {
  static final String FILE = "scores.json";
  private static final int VERSION = 1;

  private final Storage storage;
  private final StateCodec codec;
  private final Consumer<String> notice;
  private @Nullable Stored stored;

  private static final class Stored {
    int version;
    SortedMap<String, Best> best = new TreeMap<>();
  }

  /** Reads nothing until asked. Trouble with the file goes to {@code notice}, and stops no game. */
  public Scores(Storage storage, StateCodec codec, Consumer<String> notice) {
    this.storage = storage;
    this.codec = codec;
    this.notice = notice;
  }

  public Best of(ShiftContent content) {
    if (stored == null) {
      stored = read().orElseGet(Stored::new);
    }
    return requireNonNullElse(stored.best.get(key(content)), Best.NONE);
  }

  /** Keeps a result's score and its stars, each where it beats the best. */
  public void record(ShiftContent content, int score, int stars) {
    // Read afresh, for another copy of the game may have written since.
    Optional<Stored> fresh = read();
    stored = fresh.orElseGet(Stored::new);
    Best old = of(content);
    stored.version = VERSION;
    stored.best.put(
        key(content), new Best(Math.max(score, old.score()), Math.max(stars, old.stars())));
    try {
      if (fresh.isPresent()) {
        storage.write(FILE, codec.write(stored));
      }
    } catch (ProblemException e) {
      notice.accept(e.problems().get(0).sentence());
    }
  }

  /** Empty if there is a file that cannot be used, which must then be left alone. */
  private Optional<Stored> read() {
    String trouble = "are damaged";
    try {
      Optional<byte[]> bytes = storage.read(FILE);
      if (bytes.isEmpty()) {
        return Optional.of(new Stored());
      }
      Stored read = codec.read(bytes.get(), Stored.class);
      if (read.version == VERSION) {
        return Optional.of(read);
      }
      trouble = read.version > VERSION ? "come from a newer Code Bread" : trouble;
    } catch (ProblemException e) {
      trouble = "cannot be read";
    }
    notice.accept(
        new Problem(
                storage.location(FILE).toString(),
                0,
                "the best scores " + trouble + ", so new ones are not saved",
                "mend or remove the file")
            .sentence());
    return Optional.empty();
  }

  private static String key(ShiftContent content) {
    return content.shift().id() + " on " + content.ship().id();
  }
}
