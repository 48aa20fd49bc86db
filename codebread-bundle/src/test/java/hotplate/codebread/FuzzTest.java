package hotplate.codebread;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.problem.ProblemException;
import hotplate.codebread.content.Library;
import hotplate.codebread.content.Selection;
import hotplate.codebread.content.Source;
import hotplate.codebread.rules.Rules;
import hotplate.codebread.rules.ship.ShiftFactory;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.testkit.StillAir;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A mangled file is refused with a line of its own, or else it plays. */
class FuzzTest {
  private static final String ALPHABET = "####....++@@  \n\tOHTSVxwoC*m12é\"'[]{}=,-09";
  private static final List<String> VALUES =
      List.of(
          "0",
          "-1",
          "1e30",
          "nan",
          "\"\"",
          "[]",
          "{}",
          "true",
          "\"turbine\"",
          "\"door\"",
          "\"space\"",
          "\"marinara\"",
          "\"a:b\"",
          "[[1]]",
          "0.0001",
          "1");
  private static final String FILE =
      Play.GALLEY
              .replace("O = ", "V = \"turbine\"\n\"*\" = \"lamp\"\nO = ")
              .replace("\"fridge\"", "\"rack\"")
              .replace("\"cat\"", "\"dog\"")
              .replace("marinara", "pesto")
          + "seconds = 30\nstars = [1, 2, 3]\n"
          + Play.incident("meteor", 0, "hole_cells = 2")
          + Play.incident("fire", 0.1, "every_seconds = 1")
          + Play.incident("sprout", 0, "item = \"leaf\"")
          + """
          [shift.tuning]
          meteor_warning_seconds = 0.2
          air_radius_metres = 1
          [items.leaf]
          large = false
          [plants.basil]
          grow_seconds = 0.1
          yields = "leaf"
          yield_seconds = 1
          [props.rack]
          gives = ["basil-seeds"]
          solid = true
          [animals.dog]
          speed = 9
          [recipes.pesto]
          ingredients = ["leaf"]
          least_seconds = 1
          greatest_seconds = 2
          price = 5
          """;

  @Test
  void aFewMangledFiles() {
    assertThat(fuzz(0, 40)).as("those that played").isPositive();
  }

  @Tag("full")
  @Test
  void manyMangledFiles() {
    assertThat(fuzz(1, 5000)).as("those that played").isPositive();
  }

  static int fuzz(long seed, int files) {
    var random = new SplittableRandom(seed);
    List<Source> base =
        Source.installed(Packs.base()).stream()
            .filter(source -> List.of("kitchen", "tuning", "free-play").contains(source.stem()))
            .toList();
    int played = 0;
    for (int i = 0; i < files; i++) {
      String text = mangle(random);
      var sources = new ArrayList<>(base);
      sources.add(new Source(Play.FILE, "test", "galley", Play.FILE, text, List.of()));
      try {
        ShiftState state =
            ShiftFactory.launch(
                new Library(sources).shiftContent(new Selection("test:galley", "")),
                new StillAir(),
                i,
                0,
                4);
        for (int tick = 0; tick < 60; tick++) {
          Rules.tick(state, List.of(), List.of());
        }
        state.air().close();
        played++;
      } catch (ProblemException e) {
        assertThat(e.problems())
            .as(text)
            .allMatch(
                problem ->
                    problem.file().equals(Play.FILE) && problem.line() <= text.lines().count() + 1);
      } catch (RuntimeException e) {
        throw new AssertionError(text, e);
      }
    }
    return played;
  }

  private static String mangle(SplittableRandom random) {
    var text = new StringBuilder(FILE);
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      int map = FILE.indexOf('#');
      int at = random.nextBoolean() ? map + random.nextInt(128) : random.nextInt(text.length());
      String character = String.valueOf(ALPHABET.charAt(random.nextInt(ALPHABET.length())));
      int equals = text.indexOf("= ", at);
      int end = text.indexOf("\n", Math.max(at, equals));
      switch (random.nextInt(8)) {
        case 0 -> text.insert(at, character);
        case 1 -> text.delete(at, at + 1 + random.nextInt(20));
        case 2, 3 ->
            text.replace(
                equals < 0 || end < 0 ? at : equals + 2,
                Math.max(at, end),
                VALUES.get(random.nextInt(VALUES.size())));
        default -> text.replace(at, at + 1, character);
      }
    }
    return text.toString();
  }
}
