package hotplate.desktop.input;

import static hotplate.api.settings.Bindings.Slot.GAMEPAD;
import static hotplate.api.settings.Bindings.Slot.LEFT_KEYS;
import static hotplate.api.settings.Bindings.Slot.RIGHT_KEYS;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.input.Action;
import hotplate.api.input.Axis;
import hotplate.api.input.Input;
import hotplate.api.input.Key;
import hotplate.api.input.PadAxis;
import hotplate.api.input.PadButton;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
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
  void anInvitationNamesTheGamepadsOwnButtonWhileTheKeyboardIsInUse() {
    board.capture("puzzle", SOLO, Action.USE, GAMEPAD);
    tap(0, PadButton.Y);
    board.start("puzzle", SOLO, 1);
    tap(Key.W);
    assertThat(board.label(0, Action.USE)).isEqualTo("E");
    assertThat(board.gamepadLabel(Action.USE)).isEqualTo("Y");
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

  @Test
  void anAxisMovesToTheOtherStickWithItsDirectionsUntilReset() {
    board.moveAxis("ship", CREW, Axis.X, PadAxis.RIGHT_X);
    restart();
    board.start("ship", CREW, 1);
    pad(0);
    board.gamepad(0, new PadReading("Pad", Set.of(), Map.of(PadAxis.RIGHT_X, -1f)));
    PlayerInput pushed = first();
    assertThat(pushed.pressed()).containsExactly("left");
    assertThat(pushed.axes()).isEqualTo(Map.of("x", -1f));
    stick(0, 1, 0);
    assertThat(first()).isEqualTo(PlayerInput.NONE);
    assertThat(board.padAxis("other", Axis.X)).isEqualTo(PadAxis.LEFT_X);

    board.reset("ship");
    assertThat(board.padAxis("ship", Axis.X)).isEqualTo(PadAxis.LEFT_X);
    restart();
    assertThat(board.padAxis("ship", Axis.X)).isEqualTo(PadAxis.LEFT_X);
  }

  @Test
  void takingAnotherAxissPlaceExchangesTheTwo() {
    Axis turn = new Axis("turn", Action.USE, Action.BACK, PadAxis.RIGHT_X);
    board.moveAxis("ship", SOLO.withAxes(Axis.X, Axis.Y, turn), turn, PadAxis.LEFT_X);
    assertThat(Stream.of(Axis.X, Axis.Y, turn).map(axis -> board.padAxis("ship", axis)))
        .containsExactly(PadAxis.RIGHT_X, PadAxis.LEFT_Y, PadAxis.LEFT_X);
  }
}
