package hotplate.qubi.save;

import hotplate.qubi.rules.Score;

/**
 * How a level was won.
 *
 * @param par 0 if the level is too large for the solver, which leaves one star
 * @param helped whether the player took a hint, which rules out the third star
 */
public record Win(int moves, int par, boolean helped) {
  public boolean hasPar() {
    return par > 0;
  }

  public int stars() {
    int most = helped ? Score.MOST_STARS - 1 : Score.MOST_STARS;
    return hasPar() ? Math.min(new Score(moves, par).stars(), most) : 1;
  }

  public boolean isPerfect() {
    return stars() == Score.MOST_STARS;
  }
}
