package hotplate.desktop.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.input.Action;
import hotplate.api.input.Axis;
import hotplate.api.input.Controls;
import hotplate.api.input.Key;
import hotplate.api.input.PadAxis;
import hotplate.api.input.PadButton;
import hotplate.api.input.PlayerInput;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GamepadTest extends InputFixture {
  @BeforeEach
  void plugIn() {
    router.start("puzzle", SOLO, 1);
    pad(0);
  }

  @Test
  void aDriftingStickIsAtRestAndWakesNobody() {
    assertThat(stick(0, 0.12f, -0.12f)).isFalse();
    assertThat(first()).isEqualTo(PlayerInput.NONE);
  }

  @Test
  void aStickRisesSmoothlyFromItsDeadZoneAndACornerIsNoFaster() {
    assertThat(stick(0, 0.25f, 0)).isTrue();
    assertThat(first().value(Axis.X)).isBetween(0.01f, 0.1f);
    stick(0, 1, -1);
    PlayerInput corner = first();
    assertThat(Math.hypot(corner.value(Axis.X), corner.value(Axis.Y))).isCloseTo(1, within(0.02));
    assertThat(corner.value(Axis.Y)).isNegative();
  }

  @Test
  void aSlantedTremblingPushIsOneMove() {
    stick(0, 0.6f, 0.58f);
    stick(0, 0.5f, 0.6f);
    stick(0, 0.7f, 0.72f);
    assertThat(presses()).containsExactly("right");
    stick(0, 0.1f, 1);
    PlayerInput rolled = first();
    assertThat(rolled.pressed()).containsExactly("down");
    assertThat(rolled.held()).containsExactly("down");
  }

  @Test
  void aTriggerIsAButtonToo() {
    Action fire = Action.of("fire", "Fire", Key.F, Key.SLASH, PadButton.RIGHT_TRIGGER);
    router.start("puzzle", Controls.standard(1, fire), 1);
    router.gamepad(
        0, new PadReading("PS5 Controller", Set.of(), Map.of(PadAxis.RIGHT_TRIGGER, 1f)));
    assertThat(presses()).containsExactly("fire");
    assertThat(router.label(0, fire)).isEqualTo("R2");
    assertThat(router.label(0, Action.USE)).isEqualTo("Cross");
  }

  @Test
  void unpluggingReleasesItsButtonsAndSticksAlone() {
    router.key(Key.A, true);
    router.gamepad(0, new PadReading("Pad", Set.of(PadButton.A), Map.of(PadAxis.LEFT_Y, 1f)));
    assertThat(first().held()).containsExactly("down", "left", "use");
    router.gamepadGone(0);
    PlayerInput after = first();
    assertThat(after.held()).containsExactly("left");
    assertThat(after.axes()).isEmpty();
    assertThat(router.bindings().gamepads()).isEmpty();
  }

  @Test
  void theButtonThatWakesAGamepadIsNotAPress() {
    pad(3, PadButton.A);
    pad(3, PadButton.A);
    assertThat(presses()).containsExactly("");
    tap(3, PadButton.A);
    assertThat(presses()).containsExactly("use");
  }
}
