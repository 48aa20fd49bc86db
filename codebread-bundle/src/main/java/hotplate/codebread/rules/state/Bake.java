package hotplate.codebread.rules.state;

import hotplate.codebread.rules.catalog.Recipe;
import hotplate.codebread.rules.catalog.Tuning;

/** A pizza in an oven. */
public final class Bake {
  /** How far it has come. */
  public enum Stage {
    RAW,
    BAKED,
    BURNT
  }

  public String recipeId = "";
  public transient Recipe recipe = Recipe.missing("");
  public int ticks;

  public Stage stage() {
    if (ticks < Tuning.ticks(recipe.leastSeconds())) {
      return Stage.RAW;
    }
    return ticks <= Tuning.ticks(recipe.greatestSeconds()) ? Stage.BAKED : Stage.BURNT;
  }
}
