package hotplate.codebread.rules.state;

import hotplate.codebread.rules.catalog.Recipe;
import hotplate.codebread.rules.catalog.Tuning;
import org.jspecify.annotations.Nullable;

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

  /** How far it has come, in ticks at the usual pace. */
  public int ticks;

  /** The part of a tick that the air's pace has left over. */
  public float partTick;

  /** What it was made from, unless the oven was given bare ingredients. */
  public @Nullable Dough dough;

  /** The id of the person who put it in, or 0. */
  public int cook;

  public Doneness doneness() {
    if (ticks < Tuning.ticks(recipe.leastSeconds())) {
      return Doneness.RAW;
    }
    return ticks <= Tuning.ticks(recipe.greatestSeconds()) ? Doneness.BAKED : Doneness.BURNT;
  }
}
