package hotplate.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.GameInfo;
import hotplate.api.game.Launch;
import hotplate.api.input.Controls;
import hotplate.host.BareHost;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.framework.BundleException;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

class PlayCommandTest {
  @AutoClose private BareHost bare;

  @BeforeEach
  void start(@TempDir Path home) throws BundleException {
    bare = new BareHost(home);
  }

  private void addGame(String title, String... options) {
    bare.addGame(
        new GameInfo(
            "game",
            title,
            "",
            Controls.standard(1),
            Stream.of(options).map(name -> new GameInfo.Option(name, "X", "")).toList(),
            List.of()));
  }

  private List<Launch> play(String... words) {
    var launches = new ArrayList<Launch>();
    CommandSpec play =
        PlayCommand.addGames(
            CommandSpec.create().name("play"),
            bare.host(),
            PlayCommand.Hosting.NEVER,
            (options, source) -> {
              source.launch().ifPresent(launches::add);
              return 0;
            });
    new CommandLine(play).execute(words);
    return launches;
  }

  @Test
  void anOptionThatPlayHasAlreadyStaysPlays() {
    addGame("One", "seed", "level");

    assertThat(play("game", "--seed", "5", "--level", "x"))
        .containsExactly(new Launch("game", Map.of("level", "x"), 1, 0, 5));
  }

  @Test
  void ofTwoGamesWithOneIdOnlyTheFirstIsOffered() {
    addGame("One");
    addGame("Two");

    assertThat(play("game")).hasSize(1);
    assertThat(bare.host().games()).extracting(GameInfo::title).containsExactly("One");
  }
}
