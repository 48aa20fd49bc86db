package hotplate.host.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Launch;
import hotplate.host.store.MemoryStorage;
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

  @Test
  void aStoredOptionIsFilledWithThatFilesTextIfItIsSmall() {
    var storage = new MemoryStorage();
    storage.write("won.txt", "é".getBytes(UTF_8));
    storage.write("big", new byte[20_000]);
    Launch asked =
        Launch.of(
            "a",
            Map.of("stored:won.txt", "", "stored:big", "x", "stored:none", "x", "won.txt", "x"));

    assertThat(GameStart.anew(asked).withStored(storage).launch().options())
        .isEqualTo(
            Map.of("stored:won.txt", "é", "stored:big", "", "stored:none", "", "won.txt", "x"));
  }
}
