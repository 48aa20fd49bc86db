package hotplate.codebread.rules.state;

import hotplate.codebread.rules.catalog.ItemKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a person carries: an item in each pocket, of which one may be large. */
public final class Inventory {
  /** The most pockets that any tuning gives. */
  public static final int SLOTS = 5;

  /** How many items it can hold in this shift. */
  public transient int pockets = SLOTS;

  /** In the order of the slots; a large item is always first. */
  public List<Item> items = new ArrayList<>();

  /** The slot that {@code drop} empties, and whose seeds are sown first. */
  public int selected;

  /** What is seen in the hands. */
  public @Nullable Item large() {
    return !items.isEmpty() && items.get(0).kind.large() ? items.get(0) : null;
  }

  public @Nullable Item selectedItem() {
    return selected < items.size() ? items.get(selected) : null;
  }

  public boolean hasRoomFor(ItemKind kind) {
    return items.size() < pockets && !(kind.large() && large() != null);
  }

  /**
   * Takes an item for which there is room. What is in the hands is selected, or else the new item.
   */
  public void add(Item item) {
    if (!hasRoomFor(item.kind)) {
      throw new IllegalStateException("there is no room for " + item.kindId);
    }
    items.add(item.kind.large() ? 0 : items.size(), item);
    selected = large() != null ? 0 : items.size() - 1;
  }

  /** Whether it held the item. */
  public boolean remove(Item item) {
    boolean held = items.remove(item);
    selected = Math.max(0, Math.min(selected, items.size() - 1));
    return held;
  }

  /** The selected item if it suits, or else the first that does. */
  public @Nullable Item find(Predicate<Item> suits) {
    Item chosen = selectedItem();
    if (chosen != null && suits.test(chosen)) {
      return chosen;
    }
    for (Item item : items) {
      if (suits.test(item)) {
        return item;
      }
    }
    return null;
  }

  public @Nullable Item tool(ItemKind.Tool tool) {
    return find(item -> item.kind.tool() == tool);
  }

  /** The ids among {@code wanted} that are not held, each as often as it is short. */
  public List<String> lacking(List<String> wanted) {
    var lacking = new ArrayList<>(wanted);
    for (Item item : items) {
      lacking.remove(item.kindId);
    }
    return lacking;
  }
}
