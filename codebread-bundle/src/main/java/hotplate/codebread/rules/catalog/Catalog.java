package hotplate.codebread.rules.catalog;

import java.util.Map;

/** The kinds of thing that items, plants and orders refer to, by id. */
public record Catalog(
    Map<String, ItemKind> items, Map<String, PlantKind> plants, Map<String, Recipe> recipes) {
  /** What is left of any pizza that stays in the oven too long. */
  public static final String BURNT_PIZZA = "codebread:burnt-pizza";

  /** What is kneaded. A recipe's first of these is its dough, and all else is topping. */
  public static final String WHEAT = "codebread:wheat";

  /** Kneaded wheat with nothing on it. */
  public static final String DOUGH = "codebread:dough";

  /** Dough with a topping or more. */
  public static final String RAW_PIZZA = "codebread:raw-pizza";

  public ItemKind item(String id) {
    ItemKind kind = items.get(id);
    return kind != null ? kind : ItemKind.missing(id);
  }

  public PlantKind plant(String id) {
    PlantKind kind = plants.get(id);
    return kind != null ? kind : PlantKind.missing(id);
  }

  public Recipe recipe(String id) {
    Recipe recipe = recipes.get(id);
    return recipe != null ? recipe : Recipe.missing(id);
  }
}
