package hotplate.host.run;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Launch;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GameStartTest {
  @Test
  void todayBecomesTheDateAndAllElseStays() {
    LocalDate before = LocalDate.now(ZoneId.systemDefault());
    Launch dated = GameStart.anew(Launch.of("a", Map.of("date", "Today"))).launch();
    assertThat(LocalDate.parse(dated.option("date").orElseThrow()))
        .isBetween(before, LocalDate.now(ZoneId.systemDefault()));

    var other = new Launch("a", Map.of("date", "2020-01-02", "level", "today"), 2, 1, 7);
    assertThat(GameStart.anew(other).launch()).isEqualTo(other);
  }
}
