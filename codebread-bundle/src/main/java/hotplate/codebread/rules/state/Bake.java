package hotplate.codebread.rules.state;

import hotplate.codebread.rules.catalog.Recipe;
import hotplate.codebread.rules.catalog.Tuning;

/** A pizza in an oven. */
public final class Bake {
  /** How far it has come. */
  public enum Doneness {
    RAW,
    BAKED,
    BURNT
  }

  public String recipeId = "";
  public transient Recipe recipe = Recipe.missing("");
  public int ticks;

  public Doneness doneness() {
    if (ticks < Tuning.ticks(recipe.leastSeconds())) {
      return Doneness.RAW;
    }
    return ticks <= Tuning.ticks(recipe.greatestSeconds()) ? Doneness.BAKED : Doneness.BURNT;
  }
}
