package hotplate.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScreenSaverTest {
  @Test
  void theSystemIsToldEveryFifteenSecondsOfPlayAndOnceWhenItHasEnded() {
    List<Boolean> told = new ArrayList<>();
    var saver = new ScreenSaver(told::add);
    for (int second = 0; second < 1000; second++) {
      saver.follow(second >= 10 && second < 50, second);
    }
    assertThat(told).containsExactly(true, true, true, false);
  }
}
