package hotplate.codebread.content;

/**
 * What is played, by id.
 *
 * @param ship empty for the shift's own
 */
public record Selection(String shift, String ship) {
  /** What a ship is played with when no shift is named. */
  public static final String DEFAULT_SHIFT = "codebread:free-play";
}
