package hotplate.codebread;

import hotplate.api.game.GameInfo;
import hotplate.api.game.Launch;
import hotplate.api.problem.ProblemException;
import hotplate.codebread.content.Library;
import hotplate.codebread.content.Selection;
import hotplate.codebread.content.Source;
import hotplate.kit.random.Daily;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A voyage that is asked for, from the shift select or on the command line.
 *
 * @param date the day of a daily voyage, or empty
 */
record VoyageRequest(Selection selection, String date) {
  private static final String FIRST = "codebread:maiden-voyage";

  /** The launch option that says whether a shift or a voyage is played. */
  static final GameInfo.Option MODE =
      new GameInfo.Option(
          "mode", "shift|voyage", "One shift, or a whole voyage; --shift then names the voyage.");

  /**
   * What the launch's options ask for, if that is a voyage.
   *
   * @throws ProblemException for an unknown mode, or a date that is none
   */
  static Optional<VoyageRequest> of(Launch launch, ContentSource source) {
    Optional<LocalDate> date = Daily.date(launch);
    String mode =
        launch
            .option(MODE.name())
            .orElse(date.isPresent() ? "voyage" : "shift")
            .strip()
            .toLowerCase(Locale.ROOT);
    if (mode.equals("shift")) {
      return Optional.empty();
    }
    if (!mode.equals("voyage")) {
      throw new ProblemException("there is no mode \"" + mode + "\"", "write shift or voyage");
    }
    if (date.isPresent()) {
      if (launch.option("shift").isPresent() || launch.option("ship").isPresent()) {
        throw new ProblemException(
            "a daily voyage chooses its own ship", "leave out --shift and --ship, or --date");
      }
      return Optional.of(daily(date.get(), source.library()));
    }
    Selection asked = source.requested();
    return Optional.of(
        new VoyageRequest(
            launch.option("shift").isPresent() ? asked : new Selection(FIRST, asked.ship()), ""));
  }

  /** The game's own voyages take turns. */
  static VoyageRequest daily(LocalDate date, Library library) {
    List<Selection> own =
        library.voyages().stream()
            .filter(each -> each.shift().startsWith(Source.BASE + ":"))
            .toList();
    return new VoyageRequest(
        own.isEmpty()
            ? new Selection(FIRST, "")
            : own.get(Math.floorMod(date.toEpochDay(), own.size())),
        date.toString());
  }

  /** A daily voyage's seed is its date, as in 20270131. */
  long seed(long usual) {
    return date.isEmpty() ? usual : Long.parseLong(date.replace("-", ""));
  }
}
