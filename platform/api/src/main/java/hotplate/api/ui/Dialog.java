package hotplate.api.ui;

import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import java.util.List;

/**
 * A question over the whole canvas, with its answers side by side. Draw it last, with {@link
 * Painter#dialog}, and give it the input in place of what lies under it.
 *
 * @param text wrapped to fit; a line break starts a new line
 * @param answers the harmless one first, because a new {@link Focus} starts there
 */
public record Dialog(String title, String text, List<Item> answers) {

  /** Copies the answers. */
  public Dialog {
    answers = List.copyOf(answers);
  }

  /** The answers as the list that is drawn. */
  public ItemList buttons() {
    return new ItemList("dialog", answers, Math.max(1, answers.size()));
  }

  /** As {@link ItemList#update}. */
  public Response update(Focus focus, PlayerInput player, Pointer pointer) {
    return buttons().update(focus, player, pointer);
  }
}
