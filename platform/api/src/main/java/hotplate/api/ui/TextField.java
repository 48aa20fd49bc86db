package hotplate.api.ui;

import hotplate.api.input.Action;
import hotplate.api.input.EditKey;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.text.Breaks;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * One line of text that a player is editing. It is plain data, so keep it in the game's state, for
 * one thread at a time. While it is open, have {@code Game.inputMode} answer {@code TEXT}, so that
 * the keys type and press no action; call {@link #update} in the tick, and {@link
 * Painter#textDialog} when drawing.
 *
 * <p>Pasted text and an input method's arrive as typed text. A player with a gamepad gets a
 * keyboard on the screen.
 *
 * @since 1.1
 */
public final class TextField {
  /** What a tick's input did. */
  public enum Outcome {
    /** The player is not done yet. */
    EDITING,
    /** The player pressed Enter, or the keyboard's last key. */
    ACCEPTED,
    /** The player pressed Esc or {@code back}. */
    CANCELLED
  }

  private final int maxLength;
  private String text;
  private int caret;
  boolean allSelected;
  boolean keyboardShown;
  int page;
  final Focus key = new Focus();

  /**
   * Starts with the caret after some text; {@code maxLength} counts as {@link String#length} does.
   */
  public TextField(String initial, int maxLength) {
    this.maxLength = maxLength;
    text = initial;
    caret = initial.length();
  }

  /** Selects the text, so that typing replaces it, and returns this field. */
  public TextField selectAll() {
    edit(EditKey.SELECT_ALL);
    return this;
  }

  /** The text so far. */
  public String text() {
    return Objects.requireNonNullElse(text, "");
  }

  /** Whether a pointer is on its dialog. */
  public boolean isAt(Pointer pointer) {
    return pointer.target().startsWith(ScreenKeyboard.AREA);
  }

  /** Applies a tick's input, from whoever types or presses. */
  public Outcome update(Input input) {
    PlayerInput active =
        input.players().stream()
            .filter(player -> !player.held().isEmpty())
            .findFirst()
            .orElse(input.player(0));
    return update(active, input.pointer(), input.typed());
  }

  /** Applies one player's input; {@code Seats} gives a seat's own pointer and text. */
  public Outcome update(PlayerInput player, Pointer pointer, String typed) {
    caret = caret();
    for (int codePoint : typed.codePoints().toArray()) {
      Optional<EditKey> edit = EditKey.of(codePoint);
      if (edit.isPresent()) {
        Outcome outcome = edit(edit.get());
        if (outcome != Outcome.EDITING) {
          return outcome;
        }
      } else if (!Character.isISOControl(codePoint)) {
        keyboardShown = false;
        insert(Character.toString(codePoint));
      }
    }
    // Outside the mode TEXT, as in an old replay, a key that types may press an action too.
    if (!typed.isEmpty()) {
      return Outcome.EDITING;
    }
    if (keyboardShown) {
      return pressOnScreen(player, pointer);
    }
    if (player.wasPressed(Action.BACK)) {
      return Outcome.CANCELLED;
    }
    return player.wasPressed(Action.USE) ? Outcome.ACCEPTED : Outcome.EDITING;
  }

  /** Within the text, also after a damaged save. */
  int caret() {
    return Math.max(0, Math.min(text().length(), caret));
  }

  private Outcome edit(EditKey edit) {
    switch (edit) {
      case BACKSPACE -> remove(caret == 0 ? 0 : text().offsetByCodePoints(caret, -1), caret);
      case DELETE -> remove(caret, Breaks.next(text(), caret));
      case DELETE_WORD ->
          remove(text().substring(0, caret).stripTrailing().lastIndexOf(' ') + 1, caret);
      case LEFT -> caret = allSelected ? 0 : Breaks.previous(text(), caret);
      case RIGHT -> caret = Breaks.next(text(), caret);
      case HOME -> caret = 0;
      case END, SELECT_ALL -> caret = text().length();
      case SHOW_KEYBOARD -> {
        keyboardShown = true;
        return Outcome.EDITING;
      }
      case ENTER -> {
        return Outcome.ACCEPTED;
      }
      case ESCAPE -> {
        return Outcome.CANCELLED;
      }
    }
    allSelected = edit == EditKey.SELECT_ALL;
    return Outcome.EDITING;
  }

  private void insert(String more) {
    remove(caret, caret);
    if (text().length() + more.length() <= maxLength) {
      text = text().substring(0, caret) + more + text().substring(caret);
      caret += more.length();
    }
  }

  /** Removes a range or, if all is selected, everything. */
  private void remove(int from, int to) {
    text = allSelected ? "" : text().substring(0, from) + text().substring(to);
    caret = allSelected ? 0 : from;
    allSelected = false;
  }

  private Outcome pressOnScreen(PlayerInput player, Pointer pointer) {
    ItemList cells = ScreenKeyboard.cells(page);
    int before = key.index();
    Response response = cells.update(key, player, pointer);
    if (response.kind() == Response.Kind.MOVED
        && !pointer.moved()
        && Math.abs(key.index() - before) == 1) {
      leaveWideKey(cells.items(), before);
    }
    if (response.kind() == Response.Kind.CHOSEN) {
      switch (response.id()) {
        case ScreenKeyboard.PAGE -> page++;
        case ScreenKeyboard.SPACE -> insert(" ");
        case ScreenKeyboard.DELETE -> edit(EditKey.BACKSPACE);
        case ScreenKeyboard.DONE -> {
          return Outcome.ACCEPTED;
        }
        default -> insert(response.id());
      }
    }
    return response.kind() == Response.Kind.BACK ? Outcome.CANCELLED : Outcome.EDITING;
  }

  /** A step sideways goes on until it reaches another key. */
  private void leaveWideKey(List<Item> cells, int from) {
    int step = key.index() - from;
    while (from >= 0 && from < cells.size() && cells.get(key.index()).equals(cells.get(from))) {
      key.moveTo(Math.floorMod(key.index() + step, cells.size()));
    }
  }
}
