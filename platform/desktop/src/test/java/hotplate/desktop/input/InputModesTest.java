package hotplate.desktop.input;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Game;
import hotplate.api.input.Action;
import hotplate.api.input.Controls;
import hotplate.api.input.EditKey;
import hotplate.api.input.Input;
import hotplate.api.input.InputMode;
import hotplate.api.input.Key;
import hotplate.api.input.PadAxis;
import hotplate.api.input.PadButton;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.settings.Bindings;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class InputModesTest extends InputFixture {
  private static final Action FIRE =
      new Action("fire", "Fire", List.of(Key.MOUSE_LEFT), List.of(), List.of());
  private static final Controls SHOOTER = Controls.standard(1, FIRE);

  private void click(Pointer.Button button) {
    router.button(button, true);
    router.button(button, false);
  }

  @Test
  void aMouseButtonPressesItsActionExceptInAMenu() {
    router.start("game", SHOOTER, 1);
    router.button(Pointer.Button.PRIMARY, true);
    assertThat(presses()).containsExactly("fire");
    assertThat(first().isHeld(FIRE)).isTrue();
    assertThat(router.label(0, FIRE)).isEqualTo("Left click");

    router.useMode(InputMode.MENU);
    router.button(Pointer.Button.PRIMARY, false);
    click(Pointer.Button.PRIMARY);
    Input input = router.takeInput();
    assertThat(input.pointer().clicked()).isTrue();
    assertThat(input.player(0)).isEqualTo(PlayerInput.NONE);
  }

  @Test
  void aMouseButtonCanBeBoundAndIsRemembered() {
    router.bindings().capture("game", SHOOTER, FIRE, Bindings.Slot.LEFT_KEYS);
    click(Pointer.Button.SECONDARY);
    assertThat(router.takeInput().pointer().pressed()).isEmpty();
    restart();
    router.start("game", SHOOTER, 1);
    click(Pointer.Button.PRIMARY);
    click(Pointer.Button.SECONDARY);
    assertThat(presses()).containsExactly("fire");
  }

  @Test
  void aTextFieldTakesTheKeysAndLeavesTheGamepad() {
    router.start("game", SOLO, 1);
    router.key(Key.W, true);
    router.edit(EditKey.ENTER);
    assertThat(router.takeInput().typed()).isEmpty();

    router.useMode(InputMode.TEXT);
    tap(Key.E);
    router.typed('e');
    router.paste(" two\r\nlines\0\n");
    router.edit(EditKey.ENTER);
    tap(0, PadButton.DPAD_DOWN);
    Input input = router.takeInput();
    assertThat(input.typed()).isEqualTo("etwo lines\n");
    assertThat(input.player(0).held()).containsExactly("down");
  }

  @Test
  void whatAnInputMethodComposesIsNotTypedUntilItIsDone() {
    router.start("game", SOLO, 1);
    router.useMode(InputMode.TEXT);
    router.compose("にほ");
    router.edit(EditKey.BACKSPACE);
    assertThat(router.composition()).isEqualTo("にほ");
    assertThat(router.takeInput().typed()).isEmpty();
    "日本".codePoints().forEach(router::typed);
    router.compose("");
    assertThat(router.takeInput().typed()).isEqualTo("日本");

    // One that shows its composition in a window of its own.
    router.letterKey();
    router.edit(EditKey.ENTER);
    router.typed('あ');
    router.edit(EditKey.ENTER);
    assertThat(router.takeInput().typed()).isEqualTo("あ\n");
  }

  @Test
  void aCapturedMouseAndTheRightStickTurnTheViewAsThePlayerHasSetIt() throws IOException {
    Files.writeString(folder.resolve("settings.toml"), "look-speed = 2\ninvert-look = true");
    restart();
    router.start("game", SOLO, 1);
    router.useMode(InputMode.LOOK);
    router.pointerAt(5000, 300, 800, 600);
    router.pointerAt(5100, 350, 800, 600);
    Input input = router.takeInput();
    assertThat(List.of(input.player(0).lookX(), input.player(0).lookY()))
        .containsExactly(24f, -12f);
    assertThat(input.pointer().x()).isNegative();
    assertThat(first()).isEqualTo(PlayerInput.NONE);

    router.gamepad(0, new PadReading("Xbox Controller", Set.of(), Map.of(PadAxis.RIGHT_X, 1f)));
    assertThat(first().lookX() * Game.TICKS_PER_SECOND).isBetween(399f, 401f);
    router.useMode(InputMode.PLAY);
    assertThat(first().lookX()).isZero();
  }
}
