package hotplate.qubi.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.game.GameContext;
import hotplate.kit.save.ProgressFile;
import hotplate.qubi.format.LevelWriter;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Score;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;

/**
 * The player's best scores. Each is kept under a hash of its puzzle, so it survives a level being
 * renamed or moved, and a pack being removed and put back. No tick may depend on it.
 */
public final class Progress {
  private static final String FILE = "progress.json";

  /** The file's contents. */
  static final class Stored {
    SortedMap<String, Score> scores = new TreeMap<>();
    int longestEndlessRun;

    /** A best score of no moves could never be bettered. */
    boolean isValid() {
      return longestEndlessRun >= 0
          && scores.values().stream().allMatch(score -> score.moves() > 0 && score.par() > 0);
    }
  }

  private final ProgressFile<Stored> file;

  /** Reads nothing until it is asked. */
  public Progress(GameContext context) {
    file = ProgressFile.of(context, FILE, Stored::new).withCheck(Stored::isValid);
  }

  /** What a level's score is kept under. */
  public static String key(Level level) {
    return UUID.nameUUIDFromBytes(LevelWriter.puzzle(level).getBytes(UTF_8)).toString();
  }

  public Optional<Score> best(String key) {
    return Optional.ofNullable(file.get().scores.get(key));
  }

  public int longestEndlessRun() {
    return file.get().longestEndlessRun;
  }

  public void record(String key, Score score) {
    file.update(now -> now.scores.merge(key, score, Progress::better));
  }

  public void recordEndlessRun(int levels) {
    file.update(now -> now.longestEndlessRun = Math.max(now.longestEndlessRun, levels));
  }

  private static Score better(Score one, Score other) {
    return one.moves() < other.moves() ? one : other;
  }
}
