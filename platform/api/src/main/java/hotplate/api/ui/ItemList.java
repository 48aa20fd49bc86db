package hotplate.api.ui;

import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import java.util.List;
import java.util.Optional;

/**
 * Items in a scrolling column, or in a grid. It is a value: build it from the game's state, call
 * {@link #update} in the tick and {@link Painter#list} when drawing.
 *
 * @param name tells its hit areas from those of other lists on the screen
 * @param columns 1 for a column; a grid holds neither headings, sliders nor choices
 */
public record ItemList(String name, List<Item> items, int columns) {
  static final int SLIDER_NOTCHES = 60;
  static final String LESS = "less";
  static final String MORE = "more";
  static final String SCROLL = "scroll";
  static final String NOTCH = "notch";

  private static final int REPEAT_AFTER_TICKS = 22;
  private static final int REPEAT_EVERY_TICKS = 5;

  /** Copies the items; throws {@link IllegalArgumentException} for fewer than one column. */
  public ItemList {
    if (columns < 1) {
      throw new IllegalArgumentException("a list needs at least one column, not " + columns);
    }
    items = List.copyOf(items);
  }

  /** A single column. */
  public static ItemList of(String name, List<Item> items) {
    return new ItemList(name, items, 1);
  }

  /** The focused item, or the nearest one if the list has changed under the focus. */
  public Optional<Item> focused(Focus focus) {
    int index = settled(focus.index);
    return index < 0 ? Optional.empty() : Optional.of(items.get(index));
  }

  /** The id of an item's hit area, which is how a test points at it. */
  public String hitArea(int index) {
    return name + "#" + index;
  }

  /**
   * Applies one tick of one player's input. A held direction repeats.
   *
   * @param pointer {@link Pointer#NONE} for a player who has no mouse
   */
  public Response update(Focus focus, PlayerInput player, Pointer pointer) {
    int before = Math.max(0, settled(focus.index));
    if (before != focus.index) {
      focus.moveTo(before);
    }
    Response response = point(focus, pointer);
    boolean repeats = repeats(focus, player);
    List<String> actions = repeats ? List.of(focus.held) : player.pressed();
    for (int i = 0; i < actions.size() && response.kind() == Response.Kind.NONE; i++) {
      response = press(focus, actions.get(i), repeats);
    }
    return response.kind() == Response.Kind.NONE && focus.index != before
        ? respond(Response.Kind.MOVED, focus, 0)
        : response;
  }

  /** The nearest index that can take the focus, or -1 if none can. */
  int settled(int wanted) {
    int start = Math.max(0, Math.min(items.size() - 1, wanted));
    for (int distance = 0; distance < items.size(); distance++) {
      if (focusable(start + distance)) {
        return start + distance;
      }
      if (focusable(start - distance)) {
        return start - distance;
      }
    }
    return -1;
  }

  String hitArea(int index, String part) {
    return hitArea(index) + "/" + part;
  }

  private boolean focusable(int index) {
    return index >= 0
        && index < items.size()
        && !(items.get(index).control() instanceof Item.Heading);
  }

  private static boolean repeats(Focus focus, PlayerInput player) {
    if (!player.pressed().isEmpty()) {
      String last = player.pressed().get(player.pressed().size() - 1);
      focus.held = List.of("up", "down", "left", "right").contains(last) ? last : "";
      focus.heldTicks = 0;
    }
    if (!player.held().contains(focus.held)) {
      focus.held = "";
      focus.heldTicks = 0;
      return false;
    }
    focus.heldTicks++;
    return focus.heldTicks >= REPEAT_AFTER_TICKS
        && (focus.heldTicks - REPEAT_AFTER_TICKS) % REPEAT_EVERY_TICKS == 0;
  }

  private Response press(Focus focus, String action, boolean repeated) {
    switch (action) {
      case "up" -> move(focus, -columns, !repeated);
      case "down" -> move(focus, columns, !repeated);
      case "left", "right" -> {
        int direction = action.equals("left") ? -1 : 1;
        if (columns == 1) {
          return step(focus, direction, repeated);
        }
        move(focus, direction, !repeated);
      }
      case "use" -> {
        return use(focus);
      }
      case "back" -> {
        return respond(Response.Kind.BACK, focus, 0);
      }
      default -> {}
    }
    return Response.NONE;
  }

  private void move(Focus focus, int stride, boolean wraps) {
    // A shorter last row counts as whole, so that going down from any column reaches it.
    int cells =
        Math.abs(stride) == 1 ? items.size() : (items.size() + columns - 1) / columns * columns;
    int cell = focus.index;
    for (int tries = 0; tries < items.size(); tries++) {
      cell += stride;
      if (!wraps && (cell < 0 || cell >= cells)) {
        return;
      }
      cell = Math.floorMod(cell, cells);
      if (focusable(Math.min(cell, items.size() - 1))) {
        focus.moveTo(Math.min(cell, items.size() - 1));
        return;
      }
    }
  }

  private Response use(Focus focus) {
    Item item = focused(focus).orElse(null);
    if (item == null || item.control() instanceof Item.Slider) {
      return Response.NONE;
    }
    if (!item.enabled()) {
      return respond(Response.Kind.REFUSED, focus, 0);
    }
    return item.control() instanceof Item.Choice
        ? respond(Response.Kind.STEPPED, focus, 1)
        : respond(Response.Kind.CHOSEN, focus, 0);
  }

  private Response step(Focus focus, int direction, boolean repeated) {
    Item.Control control = focused(focus).filter(Item::enabled).map(Item::control).orElse(null);
    if (control instanceof Item.Slider || (control instanceof Item.Choice && !repeated)) {
      return respond(Response.Kind.STEPPED, focus, direction);
    }
    return control instanceof Item.Toggle toggle && toggle.on() == (direction < 0)
        ? respond(Response.Kind.CHOSEN, focus, 0)
        : Response.NONE;
  }

  private Response point(Focus focus, Pointer pointer) {
    if (pointer.pressed().contains(Pointer.Button.SECONDARY)) {
      return respond(Response.Kind.BACK, focus, 0);
    }
    boolean down = pointer.clicked() || pointer.held().contains(Pointer.Button.PRIMARY);
    focus.dragging &= down && !pointer.clicked();
    if (pointer.wheel() != 0) {
      int rows = (int) Math.min(items.size(), Math.ceil(Math.abs(pointer.wheel())));
      focus.moveTo(Math.max(0, settled(focus.anchor)));
      for (int row = 0; row < rows; row++) {
        move(focus, pointer.wheel() > 0 ? -columns : columns, false);
      }
      return Response.NONE;
    }
    if (!pointer.target().startsWith(name + "#") || !(pointer.moved() || pointer.clicked())) {
      return Response.NONE;
    }
    String[] parts = pointer.target().substring(name.length() + 1).split("/", -1);
    int index = parts[0].matches("\\d{1,9}") ? Integer.parseInt(parts[0]) : -1;
    String part = parts.length > 1 ? parts[1] : "";
    if (part.equals(SCROLL)) {
      if (down) {
        focus.moveTo(Math.max(0, settled(index)));
      }
      return Response.NONE;
    }
    if (!focusable(index) || (focus.dragging && index != focus.index)) {
      return Response.NONE;
    }
    focus.index = index;
    if (part.matches(NOTCH + "\\d{1,2}")) {
      focus.dragging |= pointer.clicked() && items.get(index).enabled();
      float share = Float.parseFloat(part.substring(NOTCH.length())) / SLIDER_NOTCHES;
      return focus.dragging
          ? respond(Response.Kind.SLID, focus, Math.min(1, share))
          : Response.NONE;
    }
    if (!pointer.clicked()) {
      return Response.NONE;
    }
    return part.isEmpty() ? use(focus) : step(focus, part.equals(LESS) ? -1 : 1, false);
  }

  private Response respond(Response.Kind kind, Focus focus, float amount) {
    return new Response(kind, focused(focus).map(Item::id).orElse(""), amount);
  }
}
