package hotplate.codebread.rules.state;

import hotplate.api.words.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The menu of a door, an oven or a dispenser. Everyone whose {@link Person#menuOwner} is the same
 * has a cursor in it.
 *
 * @param bake what the oven is baking, whose progress it then shows above its one entry
 */
public record Menu(Text title, List<Entry> entries, @Nullable Bake bake) {
  /**
   * A line of a menu.
   *
   * @param key what choosing it means: a recipe's or item's id, or a door mode's name
   * @param icon the id of the item that pictures it, or empty
   * @param ingredients item ids
   * @param lacking those of the ingredients that this person does not hold
   * @param note a few words beside it, or empty
   * @param current whether it is the setting in force
   */
  public record Entry(
      String key,
      Text label,
      String icon,
      List<String> ingredients,
      List<String> lacking,
      Text note,
      boolean possible,
      boolean current) {}
}
