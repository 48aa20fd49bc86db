package hotplate.gpu.input;

import static hotplate.api.settings.Bindings.Slot.GAMEPAD;
import static hotplate.api.settings.Bindings.Slot.LEFT_KEYS;
import static hotplate.api.settings.Bindings.Slot.RIGHT_KEYS;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.Key;
import hotplate.api.input.PadButton;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import java.util.List;
import org.junit.jupiter.api.Test;

class RebindingTest extends Rig {
  @Test
  void aNewKeyLastsOverARestartForThatGameUntilReset() {
    board.capture("puzzle", SOLO, Action.UP, LEFT_KEYS);
    tap(Key.F5, Key.I);
    restart();
    board.start("puzzle", SOLO, 1);
    tap(Key.W, Key.I);
    assertThat(presses()).containsExactly("up");
    assertThat(board.label(0, Action.UP)).isEqualTo("I");
    assertThat(board.labels("other", Action.UP, LEFT_KEYS)).containsExactly("W");

    board.reset("puzzle");
    restart();
    assertThat(board.labels("puzzle", Action.UP, LEFT_KEYS)).containsExactly("W");
  }

  @Test
  void theCapturedPressDoesNotReachTheMenu() {
    board.start("menu", SOLO, 1);
    board.key(Key.ENTER, true);
    board.capture("puzzle", SOLO, Action.UP, LEFT_KEYS);
    board.key(Key.S, true);
    board.typed('s');
    assertThat(board.capturing()).isFalse();
    assertThat(board.takeInput()).isEqualTo(Input.of(PlayerInput.NONE));
  }

  @Test
  void takingAnotherActionsKeyLeavesThatOneBound() {
    board.capture("puzzle", SOLO, Action.UP, LEFT_KEYS);
    tap(Key.DOWN);
    assertThat(board.labels("puzzle", Action.DOWN, RIGHT_KEYS)).containsExactly("W");
    board.capture("puzzle", SOLO, Action.LEFT, LEFT_KEYS);
    tap(Key.SPACE);
    assertThat(board.labels("puzzle", Action.USE, LEFT_KEYS)).containsExactly("E");
  }

  @Test
  void aGamepadAloneCanRebindAndCanCancel() {
    board.capture("puzzle", SOLO, Action.USE, GAMEPAD);
    tap(0, PadButton.B);
    assertThat(board.labels("puzzle", Action.USE, GAMEPAD)).containsExactly("B");
    assertThat(board.labels("puzzle", Action.BACK, GAMEPAD)).containsExactly("A");
    board.capture("puzzle", SOLO, Action.UP, LEFT_KEYS);
    tap(0, PadButton.X);
    assertThat(board.capturing()).isFalse();
    assertThat(board.labels("puzzle", Action.UP, LEFT_KEYS)).containsExactly("W");
  }

  @Test
  void escapeOrAClickCancelsButEscapeCanBeGivenBackToItsAction() {
    for (Runnable cancel :
        List.<Runnable>of(
            () -> tap(Key.ESCAPE), () -> board.button(Pointer.Button.PRIMARY, true))) {
      board.capture("puzzle", SOLO, Action.UP, LEFT_KEYS);
      cancel.run();
      assertThat(board.capturing()).isFalse();
      assertThat(board.labels("puzzle", Action.UP, LEFT_KEYS)).containsExactly("W");
    }
    for (Key key : List.of(Key.Q, Key.ESCAPE)) {
      board.capture("puzzle", SOLO, Action.BACK, LEFT_KEYS);
      tap(key);
    }
    assertThat(board.labels("puzzle", Action.BACK, LEFT_KEYS)).containsExactly("Esc");
  }
}
