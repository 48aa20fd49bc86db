package hotplate.qubi.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.game.StateCodec;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.storage.Storage;
import hotplate.qubi.format.LevelWriter;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Score;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The player's best scores. Each is kept under a hash of its puzzle, so it survives a level being
 * renamed or moved, and a pack being removed and put back. No tick may depend on it.
 */
public final class Progress {
  private static final String FILE = "progress.json";
  private static final int VERSION = 1;

  /** The file's contents. */
  static final class Stored {
    int version;
    SortedMap<String, Score> scores = new TreeMap<>();
    int longestEndlessRun;

    /** A best score of no moves could never be bettered. */
    boolean isSound() {
      return scores != null
          && longestEndlessRun >= 0
          && scores.values().stream()
              .allMatch(score -> score != null && score.moves() > 0 && score.par() > 0);
    }
  }

  private final Storage storage;
  private final StateCodec codec;
  private final Consumer<String> notices;
  private @Nullable Stored stored;
  private boolean writable = true;

  /** Reads nothing until it is asked. */
  public Progress(Storage storage, StateCodec codec, Consumer<String> notices) {
    this.storage = storage;
    this.codec = codec;
    this.notices = notices;
  }

  /** What a level's score is kept under. */
  public static String key(Level level) {
    return UUID.nameUUIDFromBytes(LevelWriter.puzzle(level).getBytes(UTF_8)).toString();
  }

  public Optional<Score> best(String key) {
    return Optional.ofNullable(stored().scores.get(key));
  }

  public int longestEndlessRun() {
    return stored().longestEndlessRun;
  }

  public void record(String key, Score score) {
    update(now -> now.scores.merge(key, score, Progress::better));
  }

  public void recordEndlessRun(int levels) {
    update(now -> now.longestEndlessRun = Math.max(now.longestEndlessRun, levels));
  }

  /** Reads the file again first, because another copy of the game may have written it. */
  private void update(Consumer<Stored> change) {
    Stored known = stored();
    if (writable) {
      Stored now = load();
      now.scores.forEach((key, score) -> known.scores.merge(key, score, Progress::better));
      known.longestEndlessRun = Math.max(known.longestEndlessRun, now.longestEndlessRun);
    }
    change.accept(known);
    if (writable) {
      try {
        known.version = VERSION;
        storage.write(FILE, codec.write(known));
      } catch (ProblemException e) {
        notices.accept(e.problems().get(0).sentence());
      }
    }
  }

  private static Score better(Score one, Score other) {
    return one.moves() < other.moves() ? one : other;
  }

  private Stored stored() {
    if (stored == null) {
      stored = load();
    }
    return stored;
  }

  private Stored load() {
    String cause;
    try {
      Optional<byte[]> bytes = storage.read(FILE);
      if (bytes.isEmpty()) {
        return new Stored();
      }
      Stored read = codec.read(bytes.get(), Stored.class);
      if (read.version == VERSION && read.isSound()) {
        return read;
      }
      cause = read.version > VERSION ? "a newer qubi wrote this progress" : "this file is damaged";
    } catch (ProblemException e) {
      cause = "this file is damaged, or cannot be read";
    }
    writable = false;
    String remedy = "it is left as it is, and no stars are saved until you mend or remove it";
    notices.accept(new Problem(storage.location(FILE).toString(), 0, cause, remedy).sentence());
    return new Stored();
  }
}
