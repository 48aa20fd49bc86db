package hotplate.codebread.save;

import hotplate.api.game.GameContext;
import hotplate.api.game.StateCodec;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.screen.Best;
import hotplate.kit.save.ProgressFile;
import java.util.SortedMap;
import java.util.TreeMap;

/** The best score and stars of each shift on each ship. Those of packs that are gone are kept. */
public final class Scores {
  private static final int VERSION = 1;

  private final ProgressFile<Stored> file;

  private static final class Stored extends ProgressFile.Contents {
    SortedMap<String, Best> best = new TreeMap<>();

    Stored() {
      super(VERSION);
    }
  }

  /** Reads nothing until asked. Trouble with the file is a notice, and stops no game. */
  public Scores(GameContext context, StateCodec codec) {
    file = new ProgressFile<>(context, codec, "scores.json", Stored.class, Stored::new);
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
    return content.shift().id() + " on " + content.ship().id();
  }
}
