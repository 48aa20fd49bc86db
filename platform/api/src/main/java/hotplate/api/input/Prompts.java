package hotplate.api.input;

import hotplate.api.words.Text;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Names the key or button of an action. For drawing only: rules must not depend on it. Called on
 * the frame thread.
 */
@ProviderType
public interface Prompts {
  /**
   * A short label, such as {@code E} or {@code Enter}, on the device of a player counted from 0.
   */
  String label(int player, Action action);

  /** The action's button on a gamepad, whoever holds it: for inviting another player. */
  default String gamepadLabel(Action action) {
    return action.buttons().isEmpty()
        ? Text.of("Unbound").inContext("key").toString()
        : action.buttons().get(0).name();
  }

  /**
   * The text that an input method is putting together, which is not typed yet.
   *
   * @since 1.1
   */
  default String composition() {
    return "";
  }

  /**
   * Tells an input method where the caret is, so that its candidates stand beside it. All three are
   * shares of the picture, from its top left corner.
   *
   * @since 1.1
   */
  default void showCaret(float x, float top, float height) {}
}
