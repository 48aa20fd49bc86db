package hotplate.qubi.rules;

/** How well a level was won. */
public record Score(int moves, int par) {
  public static final int MOST_STARS = 3;

  /** Three for par, two for up to half as many moves again, and one for any win. */
  public int stars() {
    if (moves <= par) {
      return MOST_STARS;
    }
    return moves <= par + Math.max(2, par / 2) ? 2 : 1;
  }
}
