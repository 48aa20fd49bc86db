package hotplate.codebread.save;

import hotplate.api.game.GameContext;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.screen.Best;
import hotplate.kit.save.ProgressFile;
import java.util.SortedMap;
import java.util.TreeMap;

/** The best score and stars of each shift on each ship. Those of packs that are gone are kept. */
public final class Scores {

  private final ProgressFile<Stored> file;

  private static final class Stored {
    SortedMap<String, Best> best = new TreeMap<>();
  }

  /** Reads nothing until asked. Trouble with the file is a notice, and stops no game. */
  public Scores(GameContext context) {
    file = ProgressFile.of(context, "scores.json", Stored::new);
  }

  public Best of(ShiftContent content) {
    return file.get().best.getOrDefault(key(content), Best.NONE);
  }

  /** Keeps a result's score and its stars, each where it beats the best. */
  public void record(ShiftContent content, int score, int stars) {
    file.update(
        stored -> {
          Best old = stored.best.getOrDefault(key(content), Best.NONE);
          stored.best.put(
              key(content), new Best(Math.max(score, old.score()), Math.max(stars, old.stars())));
        });
  }

  private static String key(ShiftContent content) {
    String key = content.shift().id() + " on " + content.ship().id();
    // The tutorial has moved to a ship of its own, and keeps the record that 1.0.0 stored.
    return key.equals("codebread:tutorial on codebread:tutorial")
        ? "codebread:tutorial on codebread:doughnut"
        : key;
  }
}
