package hotplate.codebread.rules.screen;

/** The most that has been achieved in a shift. */
public record Best(int score, int stars) {
  public static final Best NONE = new Best(0, 0);
}
