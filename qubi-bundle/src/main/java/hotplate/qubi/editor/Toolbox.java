package hotplate.qubi.editor;

import static java.util.Objects.requireNonNull;

import hotplate.api.input.Pointer;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.controls.Presses;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.save.EditorState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The editor's tools, and the one in hand. A family of pieces has one slot, which holds the variant
 * that was used last.
 */
public final class Toolbox {
  /** What stands before a slot's number in the id of its hit area. */
  public static final String SLOT_AREA = "tool:";

  /** What stands before a piece's block name in the id of its hit area. */
  public static final String VARIANT_AREA = "variant:";

  private static final List<Piece.Family> FAMILIES = List.of(Piece.Family.values());

  private final EditorState state;

  /** Saves hold a slot's number, and 1.0.0 had these alone. The families follow. */
  private final List<Tool> fixed = new ArrayList<>(Tool.BASIC);

  private final List<Integer> slots = new ArrayList<>();

  Toolbox(EditorState state, TileKinds kinds) {
    this.state = state;
    kinds.all().forEach(kind -> fixed.add(Tool.of(kind)));
    IntStream.range(0, Tool.BASIC.size()).forEach(slots::add);
    IntStream.range(fixed.size(), fixed.size() + FAMILIES.size()).forEach(slots::add);
    // A piece takes the place of a bundle's tile of its name, since a file cannot hold both.
    IntStream.range(Tool.BASIC.size(), fixed.size())
        .filter(slot -> Piece.ofBlock(requireNonNull(fixed.get(slot).kind()).block()).isEmpty())
        .forEach(slots::add);
  }

  /** The numbers of the slots, in the order shown. */
  public List<Integer> slots() {
    return Collections.unmodifiableList(slots);
  }

  /** The number of the slot whose tool is in hand. */
  public int slot() {
    return Math.floorMod(state.tool, fixed.size() + FAMILIES.size());
  }

  public Tool tool() {
    return tool(slot());
  }

  public Tool tool(int slot) {
    if (slot < fixed.size()) {
      return fixed.get(slot);
    }
    List<Piece> variants = FAMILIES.get(slot - fixed.size()).variants();
    return Tool.of(
        variants.stream().filter(state.variants::contains).findFirst().orElse(variants.get(0)));
  }

  /** The tool that an {@link Edit} names. */
  Optional<Tool> find(String id) {
    return id.startsWith(Tool.PIECE)
        ? Piece.ofBlock(id.substring(Tool.PIECE.length())).map(Tool::of)
        : fixed.stream().filter(tool -> tool.id().equals(id)).findFirst();
  }

  /** Takes a tick's input; false if the tool in hand stays the same. */
  boolean choose(Presses presses, Pointer pointer) {
    Tool before = tool();
    int step = (presses.has(Actions.NEXT) ? 1 : 0) - (presses.has(Actions.PREVIOUS) ? 1 : 0);
    step -= (int) Math.signum(pointer.wheel());
    if (step != 0) {
      state.tool = slots.get(Math.floorMod(slots.indexOf(slot()) + step, slots.size()));
    }
    if (presses.has(Actions.VARIANT)) {
      nextVariant();
    }
    String target = pointer.clicked() ? pointer.target() : "";
    if (target.equals(SLOT_AREA + slot())) {
      nextVariant();
    } else if (target.startsWith(VARIANT_AREA)) {
      Piece.ofBlock(target.substring(VARIANT_AREA.length())).ifPresent(this::take);
    } else if (target.startsWith(SLOT_AREA)) {
      slots.stream()
          .filter(slot -> target.equals(SLOT_AREA + slot))
          .forEach(slot -> state.tool = slot);
    }
    return !tool().equals(before);
  }

  /** Takes the next piece of the family in hand, if one is. */
  void nextVariant() {
    Piece piece = tool().piece();
    if (piece != null) {
      take(piece.nextVariant());
    }
  }

  private void take(Piece piece) {
    state.variants.removeIf(other -> other.family() == piece.family());
    state.variants.add(piece);
    state.tool = fixed.size() + FAMILIES.indexOf(piece.family());
  }
}
