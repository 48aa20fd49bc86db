package hotplate.bench.online;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.input.Axis;
import hotplate.api.input.PlayerInput;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Vector2d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputDelayTest {
  @ParameterizedTest
  @CsvSource({"0, false", "0, true", "1, true", "9, false"})
  void aGameThatShowsInputLateIsCountedSo(int lateFrames, boolean stick) {
    var player = new ScriptedPlayer(1, stick, List.of("use"));
    var delay = new InputDelay();
    var waiting = new ArrayDeque<>(Collections.nCopies(lateFrames, PlayerInput.NONE));
    var position = new Vector2d();
    List<Integer> counts = new ArrayList<>();
    for (int frame = 0; frame < 3000; frame++) {
      waiting.add(player.next());
      PlayerInput shown = waiting.remove();
      position.add(shown.value(Axis.X) / 15, shown.value(Axis.Y) / 15);
      delay.frame(position, player.isWalking(), player.turnedBack()).ifPresent(counts::add);
    }
    assertThat(counts).hasSizeGreaterThan(10).containsOnly(1 + lateFrames);
  }
}
