package hotplate.host.store;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Launch;
import hotplate.api.game.StateCodec;
import hotplate.host.simulation.PinnedContent;
import hotplate.host.simulation.Seating;
import hotplate.host.simulation.TickRecord;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Files of format 2, as they were first written. Those of format 1 are among the release's. */
class FormatFixturesTest {
  private static final Path FIXTURES = Path.of("src/test/resources/format-2");

  @Test
  void aSaveOpensWhole() {
    Save save = StoredFiles.readSave(FIXTURES.resolve("game.save"), new StateCodec());

    assertThat(save.launch()).isEqualTo(new Launch("game", Map.of("level", "x"), 1, 2, 7));
    assertThat(save.caption()).isEqualTo("Level x");
    assertThat(save.local()).isTrue();
    assertThat(save.state()).usingRecursiveComparison().isEqualTo(StoredFiles.STATE);
  }

  @Test
  void aReplayOpensWhole() {
    Replay replay = StoredFiles.readReplay(FIXTURES.resolve("game.replay"), new StateCodec());

    assertThat(replay.takes()).extracting(take -> take.records().size()).containsExactly(2, 9);
    Replay.Take take = replay.takes().get(0);
    assertThat(take.start().rules()).isEqualTo(StoredFiles.RULES);
    assertThat(take.start().state())
        .usingRecursiveComparison()
        .isEqualTo(StoredFiles.STATE.withoutLocal());
    TickRecord second = take.records().get(1);
    assertThat(second.input().player(0).axes()).containsEntry("x", 0.5f);
    assertThat(second.seating().seats())
        .singleElement()
        .extracting(Seating.Seat::typed)
        .isEqualTo("a");
    assertThat(second.readings().orElseThrow())
        .extracting(each -> each.gases().step())
        .containsExactly(6L, 6L);
    assertThat(second.check()).isEqualTo("abc");
    PinnedContent.Answers edited = second.reload().orElseThrow().answers();
    assertThat(edited.folders().get("a").get(0).text()).isEqualTo("edited");
    assertThat(edited.opened().get("x").bytes()).containsExactly(9);
  }
}
