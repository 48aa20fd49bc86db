package hotplate.codebread.rules.screen;

/** A shift's best score and most stars. */
public record Best(int score, int stars) {
  public static final Best NONE = new Best(0, 0);
}
