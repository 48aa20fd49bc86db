package hotplate.host.bundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import hotplate.api.game.GameInfo;
import hotplate.api.input.Controls;
import org.junit.jupiter.api.Test;

class FailuresTest {
  @Test
  void whatTheApiRefusesIsPlacedAtItsCaller() {
    Throwable refusal =
        catchThrowable(() -> GameInfo.of("My Coins", "Coins", "", Controls.standard(1)));

    assertThat(Failures.describe(refusal)).contains("'My Coins' at FailuresTest.java:");
  }
}
