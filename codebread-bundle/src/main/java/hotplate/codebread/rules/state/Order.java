package hotplate.codebread.rules.state;

import hotplate.codebread.rules.catalog.Recipe;

/** A pizza that someone is waiting for. */
public final class Order {
  public int id;
  public String recipeId = "";
  public transient Recipe recipe = Recipe.missing("");
  public int patienceTicks;
  public int ticksLeft;

  /** From 1, just placed, to 0. */
  public float shareLeft() {
    return ticksLeft / (float) Math.max(1, patienceTicks);
  }
}
