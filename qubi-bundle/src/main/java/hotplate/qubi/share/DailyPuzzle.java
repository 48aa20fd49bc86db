package hotplate.qubi.share;

import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.MutableLevel;
import hotplate.qubi.rules.generate.Generator;
import hotplate.qubi.rules.generate.Generator.Style;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/**
 * The puzzle of a date, which is the same for everybody. Each day takes the next kind of tile, and
 * the par climbs from Monday to Sunday.
 */
public final class DailyPuzzle {
  private static final int SIDE = 6;
  private static final int MONDAYS_PAR = 5;

  /** Their number is not a week's, so each comes on every weekday in turn. */
  private static final List<Style> STYLES =
      List.of(
          Style.GATES,
          Style.CRATES,
          Style.SNOW,
          Style.TURNTABLES,
          Style.PAINT,
          Style.PILLARS,
          Style.TELEPORTERS,
          Style.SWITCHES,
          Style.COLOUR);

  private DailyPuzzle() {}

  public static Level of(LocalDate date) {
    long day = date.toEpochDay();
    int par = MONDAYS_PAR + date.getDayOfWeek().getValue() - 1;
    Optional<Level> level =
        Generator.generate(SIDE, SIDE, par, STYLES.get(Math.floorMod(day, STYLES.size())), day);
    while (level.isEmpty()) {
      level = Generator.generate(SIDE, SIDE, par--, Style.COLOUR, day);
    }
    return new MutableLevel(level.get()).name(date.toString()).level();
  }
}
