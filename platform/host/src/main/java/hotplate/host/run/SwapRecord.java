package hotplate.host.run;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/**
 * How one swap ended: an entry of {@code swaps} in {@code play --json}.
 *
 * @param version the one that runs afterwards, or empty if none does
 * @param ms how long play was paused
 */
public record SwapRecord(String bundle, String version, Outcome outcome, double ms, String reason) {
  /** The three ends of a swap. */
  public enum Outcome {
    SWAPPED,
    ROLLED_BACK,
    REFUSED;

    @JsonValue
    public String words() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /** What a user is told. */
  public String sentence() {
    return switch (outcome) {
      case SWAPPED ->
          String.format(Locale.ROOT, "Swapped in %s %s (%.0f ms).", bundle, version, ms);
      case ROLLED_BACK ->
          (version.isEmpty() ? "Took out " + bundle : "Rolled back to " + bundle + " " + version)
              + ": "
              + reason;
      case REFUSED -> "Refused " + reason;
    };
  }
}
