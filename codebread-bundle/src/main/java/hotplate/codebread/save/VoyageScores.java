package hotplate.codebread.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.game.GameContext;
import hotplate.api.game.Launch;
import hotplate.api.game.StateCodec;
import hotplate.api.problem.ProblemException;
import hotplate.kit.save.ProgressFile;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** How far this machine's players have come in each voyage, and their best takings on arriving. */
public final class VoyageScores {
  private static final String FILE = "voyages.json";

  /**
   * The launch option that the host fills with the file, so that rules may know what is unlocked.
   */
  public static final String OPTION = "stored:" + FILE;

  private final ProgressFile<Stored> file;

  private static final class Stored {
    /** The most legs flown, by voyage. */
    SortedMap<String, Integer> legs = new TreeMap<>();

    SortedMap<String, Integer> takings = new TreeMap<>();

    /** Of daily voyages, only the latest day's result is kept. */
    String day = "";

    int dayLegs;
    int dayTakings;
  }

  /** A voyage's record; takings of 0 if it was never finished. */
  public record Entry(int legs, int takings) {}

  public VoyageScores(GameContext context) {
    file = ProgressFile.of(context, FILE, Stored::new);
  }

  /**
   * The legs flown in each voyage, as the launch has them. A damaged file, which is reported
   * elsewhere, unlocks nothing.
   */
  public static Map<String, Integer> flownAt(Launch launch, StateCodec codec) {
    String text = launch.option(OPTION).orElse("");
    try {
      return text.isEmpty() ? Map.of() : codec.read(text.getBytes(UTF_8), Stored.class).legs;
    } catch (ProblemException damaged) {
      return Map.of();
    }
  }

  /** That of a voyage, or with a date that of the day's. */
  public Entry of(String voyage, String date) {
    Stored stored = file.get();
    if (date.isEmpty()) {
      return new Entry(stored.legs.getOrDefault(voyage, 0), stored.takings.getOrDefault(voyage, 0));
    }
    return date.equals(stored.day) ? new Entry(stored.dayLegs, stored.dayTakings) : new Entry(0, 0);
  }

  /** Keeps the legs and the takings, each where it beats the record. */
  public void record(String voyage, String date, Entry result) {
    file.update(
        stored -> {
          if (date.isEmpty()) {
            stored.legs.merge(voyage, result.legs(), Math::max);
            stored.takings.merge(voyage, result.takings(), Math::max);
          } else if (date.compareTo(stored.day) >= 0) {
            boolean same = date.equals(stored.day);
            stored.day = date;
            stored.dayLegs = Math.max(result.legs(), same ? stored.dayLegs : 0);
            stored.dayTakings = Math.max(result.takings(), same ? stored.dayTakings : 0);
          }
        });
  }
}
