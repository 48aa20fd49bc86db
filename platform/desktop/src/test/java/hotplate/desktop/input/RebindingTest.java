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

class RebindingTest extends InputFixture {
  @Test
  void aNewKeyLastsOverARestartForThatGameUntilReset() {
    router.bindings().capture("puzzle", SOLO, Action.UP, LEFT_KEYS);
    tap(Key.F5, Key.I);
    restart();
    router.start("puzzle", SOLO, 1);
    tap(Key.W, Key.I);
    assertThat(presses()).containsExactly("up");
    assertThat(router.label(0, Action.UP)).isEqualTo("I");
    assertThat(router.bindings().labels("other", Action.UP, LEFT_KEYS)).containsExactly("W");

    router.bindings().reset("puzzle");
    restart();
    assertThat(router.bindings().labels("puzzle", Action.UP, LEFT_KEYS)).containsExactly("W");
  }

  @Test
  void anInvitationNamesTheGamepadsOwnButtonWhileTheKeyboardIsInUse() {
    router.bindings().capture("puzzle", SOLO, Action.USE, GAMEPAD);
    tap(0, PadButton.Y);
    router.start("puzzle", SOLO, 1);
    tap(Key.W);
    assertThat(router.label(0, Action.USE)).isEqualTo("E");
    assertThat(router.gamepadLabel(Action.USE)).isEqualTo("Y");
  }

  @Test
  void theCapturedPressDoesNotReachTheMenu() {
    router.start("menu", SOLO, 1);
    router.key(Key.ENTER, true);
    router.bindings().capture("puzzle", SOLO, Action.UP, LEFT_KEYS);
    router.key(Key.S, true);
    router.typed('s');
    assertThat(router.bindings().capturing()).isFalse();
    assertThat(router.takeInput()).isEqualTo(Input.of(PlayerInput.NONE));
  }

  @Test
  void takingAnotherActionsKeyLeavesThatOneBound() {
    router.bindings().capture("puzzle", SOLO, Action.UP, LEFT_KEYS);
    tap(Key.DOWN);
    assertThat(router.bindings().labels("puzzle", Action.DOWN, RIGHT_KEYS)).containsExactly("W");
    router.bindings().capture("puzzle", SOLO, Action.LEFT, LEFT_KEYS);
    tap(Key.SPACE);
    assertThat(router.bindings().labels("puzzle", Action.USE, LEFT_KEYS)).containsExactly("E");
  }

  @Test
  void aGamepadAloneCanRebindAndCanCancel() {
    router.bindings().capture("puzzle", SOLO, Action.USE, GAMEPAD);
    tap(0, PadButton.B);
    assertThat(router.bindings().labels("puzzle", Action.USE, GAMEPAD)).containsExactly("B");
    assertThat(router.bindings().labels("puzzle", Action.BACK, GAMEPAD)).containsExactly("A");
    router.bindings().capture("puzzle", SOLO, Action.UP, LEFT_KEYS);
    tap(0, PadButton.X);
    assertThat(router.bindings().capturing()).isFalse();
    assertThat(router.bindings().labels("puzzle", Action.UP, LEFT_KEYS)).containsExactly("W");
  }

  @Test
  void escapeOrAClickCancelsButEscapeCanBeGivenBackToItsAction() {
    for (Runnable cancel :
        List.<Runnable>of(
            () -> tap(Key.ESCAPE), () -> router.button(Pointer.Button.PRIMARY, true))) {
      router.bindings().capture("puzzle", SOLO, Action.UP, LEFT_KEYS);
      cancel.run();
      assertThat(router.bindings().capturing()).isFalse();
      assertThat(router.bindings().labels("puzzle", Action.UP, LEFT_KEYS)).containsExactly("W");
    }
    for (Key key : List.of(Key.Q, Key.ESCAPE)) {
      router.bindings().capture("puzzle", SOLO, Action.BACK, LEFT_KEYS);
      tap(key);
    }
    assertThat(router.bindings().labels("puzzle", Action.BACK, LEFT_KEYS)).containsExactly("Esc");
  }

  @Test
  void anAxisMovesToTheOtherStickWithItsDirectionsUntilReset() {
    router.bindings().moveAxis("ship", CREW, Axis.X, PadAxis.RIGHT_X);
    restart();
    router.start("ship", CREW, 1);
    pad(0);
    router.gamepad(0, new PadReading("Pad", Set.of(), Map.of(PadAxis.RIGHT_X, -1f)));
    PlayerInput pushed = first();
    assertThat(pushed.pressed()).containsExactly("left");
    assertThat(pushed.axes()).isEqualTo(Map.of("x", -1f));
    stick(0, 1, 0);
    assertThat(first()).isEqualTo(PlayerInput.NONE);
    assertThat(router.bindings().padAxis("other", Axis.X)).isEqualTo(PadAxis.LEFT_X);

    router.bindings().reset("ship");
    assertThat(router.bindings().padAxis("ship", Axis.X)).isEqualTo(PadAxis.LEFT_X);
    restart();
    assertThat(router.bindings().padAxis("ship", Axis.X)).isEqualTo(PadAxis.LEFT_X);
  }

  @Test
  void takingAnotherAxissPlaceExchangesTheTwo() {
    Axis turn = new Axis("turn", Action.USE, Action.BACK, PadAxis.RIGHT_X);
    router.bindings().moveAxis("ship", SOLO.withAxes(Axis.X, Axis.Y, turn), turn, PadAxis.LEFT_X);
    assertThat(Stream.of(Axis.X, Axis.Y, turn).map(axis -> router.bindings().padAxis("ship", axis)))
        .containsExactly(PadAxis.RIGHT_X, PadAxis.LEFT_Y, PadAxis.LEFT_X);
  }
}
