package hotplate.pause.pages;

import hotplate.api.words.Text;
import hotplate.api.words.Words;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** Dates by the packs' words, since a trimmed Java knows no language but English. */
public final class Dates {
  private static final List<Text> MONTHS =
      List.of(
          Text.of("Jan").inContext("month"),
          Text.of("Feb").inContext("month"),
          Text.of("Mar").inContext("month"),
          Text.of("Apr").inContext("month"),
          Text.of("May").inContext("month"),
          Text.of("Jun").inContext("month"),
          Text.of("Jul").inContext("month"),
          Text.of("Aug").inContext("month"),
          Text.of("Sep").inContext("month"),
          Text.of("Oct").inContext("month"),
          Text.of("Nov").inContext("month"),
          Text.of("Dec").inContext("month"));

  private Dates() {}

  /** The day and the minute, in this machine's time zone. */
  public static String of(Instant instant, Words words) {
    ZonedDateTime time = instant.atZone(ZoneId.systemDefault());
    String clock = time.toLocalTime().truncatedTo(ChronoUnit.MINUTES).toString();
    Text month = MONTHS.get(time.getMonthValue() - 1);
    return words.tr(
        // Translators: the day, the month, the year and the time.
        Text.of("{0} {1} {2}, {3}", time.getDayOfMonth(), month, time.getYear(), clock)
            .inContext("date"));
  }
}
