package hotplate.host.drive;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.input.Controls;
import hotplate.api.input.Input;
import hotplate.api.input.InputMode;
import hotplate.api.input.PlayerInput;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScriptedInputTest {
  private final ScriptedInput scripted = new ScriptedInput(16f / 9);

  private PlayerInput after(String... orders) {
    Stream.of(orders)
        .forEach(
            command ->
                scripted.apply(
                    ConsoleCommand.of(List.of(command.split(" ", -1))), Controls.standard(2)));
    return scripted.merge(Input.NONE, InputMode.PLAY).player(1);
  }

  @Test
  void aTapLastsOneTick() {
    assertThat(after("tap 2 use"))
        .isEqualTo(new PlayerInput(Set.of("use"), List.of("use"), Map.of()));
    assertThat(after()).isEqualTo(PlayerInput.NONE);
  }

  @Test
  void aHeldKeyCountsOnceUntilItIsReleased() {
    assertThat(after("press 2 up").pressed()).containsExactly("up");
    assertThat(after("press 2 up")).isEqualTo(new PlayerInput(Set.of("up"), List.of(), Map.of()));
    assertThat(after("release 2 up")).isEqualTo(PlayerInput.NONE);
  }
}
