package hotplate.codebread.rules.state;

import hotplate.api.words.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The menu of a door, a prop or a crewmate. Everyone whose {@link Person#menuOwner} is the same has
 * a cursor in it.
 *
 * @param bake what the oven is baking, whose progress it then shows above its one entry
 */
public record Menu(Text title, List<Entry> entries, @Nullable Bake bake) {
  /**
   * A line of a menu.
   *
   * @param key what choosing it means: a recipe's or item's id, or the name of a setting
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
      boolean current) {
    /** An entry with no picture and no ingredients. */
    public static Entry plain(
        String key, Text label, Text note, boolean possible, boolean current) {
      return new Entry(key, label, "", List.of(), List.of(), note, possible, current);
    }
  }
}
