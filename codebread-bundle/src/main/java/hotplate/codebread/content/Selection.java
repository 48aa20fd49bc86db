package hotplate.codebread.content;

import static java.util.Objects.requireNonNull;

/**
 * What is played, by id.
 *
 * @param ship empty for the shift's own
 */
public record Selection(String shift, String ship) {
  /** What a ship is played with when no shift is named. */
  public static final String DEFAULT_SHIFT = "codebread:free-play";

  public Selection {
    requireNonNull(shift);
    requireNonNull(ship);
  }
}
