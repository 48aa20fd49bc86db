package hotplate.desktop.input;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.input.Action;
import hotplate.api.input.Axis;
import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.input.Key;
import hotplate.api.input.PadButton;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SeatsTest extends InputFixture {
  @Test
  void fourJoinByPressingUseAndAFifthCannot() {
    router.start("ship", CREW, 1);
    tap(Key.W, Key.ENTER);
    tap(5, PadButton.A);
    tap(2, PadButton.A);
    tap(7, PadButton.A);
    assertThat(presses()).as("joining does nothing else").containsExactly("up", "", "", "");

    tap(Key.A, Key.DOWN);
    tap(5, PadButton.DPAD_RIGHT);
    tap(2, PadButton.A);
    tap(7, PadButton.DPAD_UP);
    assertThat(presses()).containsExactly("left", "down", "right", "use");
    assertThat(IntStream.range(0, 4).mapToObj(player -> router.label(player, Action.USE)))
        .containsExactly("E", "Enter", "A", "A");
  }

  @Test
  void aSecondDeviceDoesNotSteerAPlayer() {
    router.start("ship", CREW, 1);
    tap(Key.W, Key.DOWN);
    pad(0);
    stick(0, 1, 0);
    Input input = router.takeInput();
    assertThat(input.players()).hasSize(1);
    assertThat(input.player(0).held()).containsExactly("up");
    assertThat(input.player(0).value(Axis.X)).isZero();
  }

  @Test
  void whoConfirmsWithEnterCanStillWalkWithTheLeftHalf() {
    router.start("ship", CREW, 1);
    tap(Key.ENTER, Key.W, Key.E);
    assertThat(presses()).containsExactly("use up use");
  }

  @Test
  void twoPlayersGetTheHalvesThatTheirPromptsShow() {
    router.start("ship", CREW, 2);
    assertThat(router.label(0, Action.USE)).isEqualTo("E");
    assertThat(router.label(1, Action.USE)).isEqualTo("Enter");
    tap(Key.LEFT, Key.D);
    assertThat(presses()).containsExactly("right", "left");
  }

  @Test
  void anUnpluggedPlayerKeepsTheirPlaceForTheNextDevice() {
    router.start("ship", CREW, 2);
    tap(0, PadButton.DPAD_UP);
    tap(1, PadButton.DPAD_UP);
    presses();
    router.gamepadGone(0);
    router.resume(CREW, 1);
    tap(1, PadButton.B);
    tap(4, PadButton.A);
    assertThat(presses()).containsExactly("use", "back");
  }

  @Test
  void escapeReachesAGameThatNobodyPlaysOnTheLeftHalf() {
    router.start("ship", CREW, 1);
    tap(Key.UP, Key.ESCAPE, Key.LEFT);
    assertThat(presses()).containsExactly("up back left");
  }

  @Test
  void aKeyOnBothHalvesSeatsNoSecondHalf() {
    Action map = Action.of("map", "Map", Key.M, Key.M, PadButton.Y);
    router.start("ship", Controls.standard(4, map), 2);
    tap(Key.UP, Key.M);
    tap(0, PadButton.A);
    assertThat(presses()).containsExactly("use", "up map");
  }

  @Test
  void aPauseKeyOnOneHalfIsAnybodysAndTakesNoPlace() {
    Action pause = new Action("pause", "Pause", List.of(Key.P), List.of(), List.of());
    router.start("ship", Controls.standard(4, pause), 1);
    tap(0, PadButton.DPAD_UP);
    router.gamepadGone(0);
    tap(Key.P);
    tap(1, PadButton.A);
    assertThat(presses()).containsExactly("up pause use");
  }

  @Test
  void aGameWithNoPeopleCanBeJoined() {
    router.start("ship", CREW, 0);
    tap(Key.W);
    assertThat(presses()).isEmpty();
    tap(Key.E, Key.W);
    assertThat(presses()).containsExactly("up");
  }
}
