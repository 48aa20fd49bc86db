package hotplate.menu;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.GameInfo;
import hotplate.api.input.Controls;
import hotplate.api.replay.ReplayInfo;
import hotplate.api.replay.Replays;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReplayPagesTest {
  private final List<ReplayInfo> files = new ArrayList<>();
  private final List<String> watched = new ArrayList<>();

  private Visitor visit(Visitor.Device device) {
    var platform = new FakePlatform();
    platform.games.add(GameInfo.of("alpha", "Alpha", "First.", Controls.standard(1)));
    MenuProvider provider = platform.provider();
    provider.replays =
        new Replays() {
          @Override
          public List<ReplayInfo> list() {
            return List.copyOf(files);
          }

          @Override
          public void watch(ReplayInfo replay) {
            watched.add(replay.name());
          }

          @Override
          public void delete(ReplayInfo replay) {
            files.remove(replay);
          }
        };
    return new Visitor(provider, device, Map.of());
  }

  @ParameterizedTest
  @EnumSource
  void aReplayIsWatchedOrDeletedAndWithNoneThePageIsGone(Visitor.Device device) {
    files.add(new ReplayInfo("alpha", "last minute", Instant.EPOCH, Path.of("a.replay")));
    Visitor visitor = visit(device);

    visitor.choose("Replays", "Last minute", "Watch");
    assertThat(watched).containsExactly("last minute");

    visitor = visit(device);
    visitor.choose("Replays", "Last minute", "Delete", "Delete");
    assertThat(files).isEmpty();
    assertThat(visitor.screen()).contains("Saved games").doesNotContain("Replays");
  }
}
