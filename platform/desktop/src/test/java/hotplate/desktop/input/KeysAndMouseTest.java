package hotplate.desktop.input;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.input.Action;
import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.input.Key;
import hotplate.api.input.PadButton;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class KeysAndMouseTest extends Rig {
  @BeforeEach
  void start() {
    board.start("puzzle", SOLO, 1);
  }

  @Test
  void tapsShorterThanATickArriveInOrder() {
    tap(Key.D, Key.DOWN, Key.D);
    PlayerInput tick = first();
    assertThat(tick.pressed()).containsExactly("right", "down", "right");
    assertThat(tick.held()).containsExactly("down", "right");
    assertThat(first()).isEqualTo(PlayerInput.NONE);
  }

  @Test
  void anActionIsHeldUntilItsLastKeyIsUp() {
    board.key(Key.W, true);
    board.key(Key.UP, true);
    first();
    board.key(Key.W, false);
    PlayerInput tick = first();
    assertThat(tick.held()).containsExactly("up");
    assertThat(tick.pressed()).isEmpty();
    board.key(Key.UP, false);
    assertThat(first().held()).isEmpty();
  }

  @Test
  void aKeyOnBothHalvesIsOnePress() {
    Action undo = Action.of("undo", "Undo", Key.Z, Key.Z, PadButton.X);
    board.start("puzzle", Controls.standard(1, undo), 1);
    tap(Key.Z);
    assertThat(presses()).containsExactly("undo");
  }

  @Test
  void losingTheFocusReleasesEverything() {
    board.key(Key.W, true);
    board.button(Pointer.Button.PRIMARY, true);
    pad(0);
    stick(0, 1, 0);
    board.takeInput();
    board.focus(false);
    pad(0, PadButton.A);
    stick(0, 0, 1);
    assertThat(board.takeInput()).isEqualTo(Input.of(PlayerInput.NONE));
  }

  @Test
  void aHeldKeyLastsThroughASwapButNotIntoAnotherGame() {
    board.key(Key.ENTER, true);
    first();
    board.resume(SOLO, 1);
    assertThat(first().held()).containsExactly("use");
    board.start("other", SOLO, 1);
    assertThat(first()).isEqualTo(PlayerInput.NONE);
  }

  @Test
  void theHostsKeysGoToTheHost() {
    tap(Key.F5, Key.W, Key.F11);
    assertThat(board.takeHostKeys()).containsExactly(Key.F5, Key.F11);
    assertThat(board.takeHostKeys()).isEmpty();
  }

  @Test
  void promptsShowTheLayoutsLabelOnTheDeviceLastUsed() {
    Map<Key, String> printed = Map.of(Key.W, "z", Key.A, "ß");
    board.layout(key -> Optional.ofNullable(printed.get(key)));
    assertThat(board.label(0, Action.UP)).isEqualTo("Z");
    assertThat(board.label(0, Action.LEFT)).isEqualTo("ß");
    tap(Key.UP);
    assertThat(board.label(0, Action.USE)).isEqualTo("Enter");
    tap(0, PadButton.B);
    assertThat(board.label(0, Action.UP)).isEqualTo("D-pad up");
    board.gamepadGone(0);
    assertThat(board.label(0, Action.BACK)).isEqualTo("Esc");
  }

  @Test
  void aClickLandsWhereItFellAsAShareOfTheWindow() {
    board.pointerAt(200, 300, 800, 400);
    board.button(Pointer.Button.PRIMARY, true);
    board.button(Pointer.Button.PRIMARY, false);
    board.pointerAt(600, 100, 800, 400);
    board.wheel(-2);
    Pointer click = board.takeInput().pointer();
    assertThat(click.clicked()).isTrue();
    assertThat(new float[] {click.x(), click.y(), click.aspect(), click.wheel()})
        .containsExactly(0.25f, 0.75f, 2, -2);
    Pointer after = board.takeInput().pointer();
    assertThat(after.x()).isEqualTo(0.75f);
    assertThat(after.moved()).isTrue();
    assertThat(board.takeInput().pointer().moved()).isFalse();
  }

  @Test
  void aWindowWithNoAreaHasNoPointer() {
    board.pointerAt(5, 0, 800, 0);
    assertThat(board.takeInput().pointer()).isEqualTo(Pointer.NONE);
  }
}
