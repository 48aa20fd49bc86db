package hotplate.qubi.rules.generate;

import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.MutableLevel;
import java.util.Optional;

/** The levels of the endless mode, which grow and bring in the ideas one by one. */
public final class Endless {
  private Endless() {}

  /** The level with this number, counted from 1, of the run with this seed. */
  public static Level level(long seed, int number) {
    Generator.Style style =
        number <= 2
            ? Generator.Style.ICE
            : number % 3 == 0 || number == 4 ? Generator.Style.DRY : Generator.Style.COLOUR;
    int width = Math.min(12, 6 + number / 3);
    int height = Math.min(9, 5 + number / 5);
    for (int par = Math.min(18, 3 + number * 2 / 3); ; par--) {
      Optional<Level> level =
          Generator.generate(width, height, par, style, seed * 100_003 + number);
      if (level.isPresent()) {
        return new MutableLevel(level.get()).name("Endless " + number).level();
      }
    }
  }
}
