package hotplate.kit.random;

import hotplate.api.game.GameInfo;
import hotplate.api.game.Launch;
import hotplate.api.problem.ProblemException;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Map;
import java.util.Optional;

/**
 * The date of a daily challenge. A game has no clock, so the date is a launch option: the host
 * turns {@code today} into the local date as the game starts, and saves, replays and guests all get
 * that.
 */
public final class Daily {
  /** For the game's options: {@code --date}. */
  public static final GameInfo.Option OPTION =
      new GameInfo.Option("date", "today|YYYY-MM-DD", "the day whose challenge to play");

  /** The options of a {@link GameInfo.Mode} that plays today's challenge. */
  public static final Map<String, String> TODAY = Map.of(OPTION.name(), "today");

  private Daily() {}

  /**
   * The date that the game was launched with, if any. Its {@code toEpochDay} makes a seed.
   *
   * @throws ProblemException if the option is no date
   */
  public static Optional<LocalDate> date(Launch launch) {
    try {
      return launch.option(OPTION.name()).map(String::strip).map(LocalDate::parse);
    } catch (DateTimeParseException e) {
      throw new ProblemException(
          "'" + e.getParsedString() + "' is no date",
          "write today, or the year, month and day, as in 2027-01-31");
    }
  }
}
