package hotplate.host.time;

import hotplate.api.game.Game;
import java.util.Locale;
import java.util.OptionalLong;

/** Game time in words. */
public final class Times {
  private Times() {}

  /** As commands take it, such as {@code 83.45 s}. */
  public static String seconds(long tick) {
    return String.format(Locale.ROOT, "%.2f s", (double) tick / Game.TICKS_PER_SECOND);
  }

  /** Such as {@code tick 5007 (83.45 s)}. */
  public static String tickAndSeconds(long tick) {
    return "tick " + tick + " (" + seconds(tick) + ")";
  }

  /** Such as {@code 1:23.45}. */
  public static String clock(long tick) {
    long hundredths = Math.round(100.0 * tick / Game.TICKS_PER_SECOND);
    return String.format(
        Locale.ROOT, "%d:%02d.%02d", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
  }

  /** The ticks in some seconds as a person types them, if that is what they are. */
  public static OptionalLong parse(String seconds) {
    return seconds.matches("\\d{1,7}([.,]\\d*)?|[.,]\\d+")
        ? OptionalLong.of(
            Math.round(Double.parseDouble(seconds.replace(',', '.')) * Game.TICKS_PER_SECOND))
        : OptionalLong.empty();
  }
}
