package hotplate.qubi.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.game.GameContext;
import hotplate.kit.save.ProgressFile;
import hotplate.qubi.format.LevelWriter;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Score;
import java.util.Comparator;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * The player's best scores. Each is kept under a hash of its puzzle, so it survives a level being
 * renamed or moved, and a pack being removed and put back. No tick may depend on it.
 */
public final class Progress {
  private static final String FILE = "progress.json";

  /** The file's contents. */
  static final class Stored {
    SortedMap<String, Score> scores = new TreeMap<>();

    /** The best wins with a hint. */
    SortedMap<String, Score> helped = new TreeMap<>();

    /** The fewest moves on levels that are too large for the solver. */
    SortedMap<String, Integer> withoutPar = new TreeMap<>();

    /** The id of the level that was won last, or empty. */
    String latest = "";

    int longestEndlessRun;

    /** A best score of no moves could never be bettered. */
    boolean isValid() {
      return longestEndlessRun >= 0
          && withoutPar.values().stream().allMatch(moves -> moves > 0)
          && Stream.concat(scores.values().stream(), helped.values().stream())
              .allMatch(score -> score.moves() > 0 && score.par() > 0);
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

  /** The win with the most stars, and of those the shortest. */
  public Optional<Win> best(String key) {
    Stored stored = file.get();
    return Stream.of(
            Stream.ofNullable(stored.scores.get(key))
                .map(best -> new Win(best.moves(), best.par(), false)),
            Stream.ofNullable(stored.helped.get(key))
                .map(best -> new Win(best.moves(), best.par(), true)),
            Stream.ofNullable(stored.withoutPar.get(key)).map(moves -> new Win(moves, 0, false)))
        .flatMap(wins -> wins)
        .min(Comparator.comparingInt(Win::stars).reversed().thenComparing(Win::moves));
  }

  /** The id of the level that was won last, or empty. */
  public String latest() {
    return file.get().latest;
  }

  public int longestEndlessRun() {
    return file.get().longestEndlessRun;
  }

  /** Takes the level's id too, or an empty one if play is not to go on from this level. */
  public void record(String key, String id, Win win) {
    file.update(
        now -> {
          if (win.hasPar()) {
            var score = new Score(win.moves(), win.par());
            (win.helped() ? now.helped : now.scores).merge(key, score, Progress::better);
          } else {
            now.withoutPar.merge(key, win.moves(), Math::min);
          }
          now.latest = id.isEmpty() ? now.latest : id;
        });
  }

  public void recordEndlessRun(int levels) {
    file.update(now -> now.longestEndlessRun = Math.max(now.longestEndlessRun, levels));
  }

  private static Score better(Score one, Score other) {
    return one.moves() < other.moves() ? one : other;
  }
}
