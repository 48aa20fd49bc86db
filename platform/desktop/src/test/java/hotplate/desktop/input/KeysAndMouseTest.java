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

class KeysAndMouseTest extends InputFixture {
  @BeforeEach
  void start() {
    router.start("puzzle", SOLO, 1);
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
    router.key(Key.W, true);
    router.key(Key.UP, true);
    first();
    router.key(Key.W, false);
    PlayerInput tick = first();
    assertThat(tick.held()).containsExactly("up");
    assertThat(tick.pressed()).isEmpty();
    router.key(Key.UP, false);
    assertThat(first().held()).isEmpty();
  }

  @Test
  void aKeyOnBothHalvesIsOnePress() {
    Action undo = Action.of("undo", "Undo", Key.Z, Key.Z, PadButton.X);
    router.start("puzzle", Controls.standard(1, undo), 1);
    tap(Key.Z);
    assertThat(presses()).containsExactly("undo");
  }

  @Test
  void losingTheFocusReleasesEverything() {
    router.key(Key.W, true);
    router.button(Pointer.Button.PRIMARY, true);
    pad(0);
    stick(0, 1, 0);
    router.takeInput();
    router.focus(false);
    pad(0, PadButton.A);
    stick(0, 0, 1);
    assertThat(router.takeInput()).isEqualTo(Input.of(PlayerInput.NONE));
  }

  @Test
  void aHeldKeyLastsThroughASwapButNotIntoAnotherGame() {
    router.key(Key.ENTER, true);
    first();
    router.resume(SOLO, 1);
    assertThat(first().held()).containsExactly("use");
    router.start("other", SOLO, 1);
    assertThat(first()).isEqualTo(PlayerInput.NONE);
  }

  @Test
  void theHostsKeysGoToTheHost() {
    tap(Key.F5, Key.W, Key.F11);
    assertThat(router.takeHostKeys()).containsExactly(Key.F5, Key.F11);
    assertThat(router.takeHostKeys()).isEmpty();
  }

  @Test
  void promptsShowTheLayoutsLabelOnTheDeviceLastUsed() {
    Map<Key, String> printed = Map.of(Key.W, "z", Key.A, "ß");
    router.layout(key -> Optional.ofNullable(printed.get(key)));
    assertThat(router.label(0, Action.UP)).isEqualTo("Z");
    assertThat(router.label(0, Action.LEFT)).isEqualTo("ß");
    tap(Key.UP);
    assertThat(router.label(0, Action.USE)).isEqualTo("Enter");
    tap(0, PadButton.B);
    assertThat(router.label(0, Action.UP)).isEqualTo("D-pad up");
    router.gamepadGone(0);
    assertThat(router.label(0, Action.BACK)).isEqualTo("Esc");
  }

  @Test
  void aClickLandsWhereItFellAsAShareOfTheWindow() {
    router.pointerAt(200, 300, 800, 400);
    router.button(Pointer.Button.PRIMARY, true);
    router.button(Pointer.Button.PRIMARY, false);
    router.pointerAt(600, 100, 800, 400);
    router.wheel(-2);
    Pointer click = router.takeInput().pointer();
    assertThat(click.clicked()).isTrue();
    assertThat(new float[] {click.x(), click.y(), click.aspect(), click.wheel()})
        .containsExactly(0.25f, 0.75f, 2, -2);
    Pointer after = router.takeInput().pointer();
    assertThat(after.x()).isEqualTo(0.75f);
    assertThat(after.moved()).isTrue();
    assertThat(router.takeInput().pointer().moved()).isFalse();
  }

  @Test
  void aWindowWithNoAreaHasNoPointer() {
    router.pointerAt(5, 0, 800, 0);
    assertThat(router.takeInput().pointer()).isEqualTo(Pointer.NONE);
  }
}
