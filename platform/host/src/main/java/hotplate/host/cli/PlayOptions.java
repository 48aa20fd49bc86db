package hotplate.host.cli;

import hotplate.api.game.GameInfo;
import hotplate.api.game.Launch;
import hotplate.host.drive.RunningHost;
import hotplate.host.run.GameStart;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options of {@code play} that every game takes. */
final class PlayOptions {
  @Option(names = "--players", paramLabel = "N", description = "People, 0 to 4; one by default.")
  int players = 1;

  @Option(
      names = "--bots",
      paramLabel = "N",
      description = "Computer players; four players in all at most.")
  int bots;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description =
          "Where chance comes from; 1 by default when headless, and otherwise new each time.")
  @Nullable Long seed;

  @Option(
      names = "--load",
      paramLabel = "NAME",
      description = "Goes on from a save, such as autosave.")
  @Nullable String load;

  @Option(names = "--record", paramLabel = "FILE", description = "Writes a replay.")
  @Nullable Path record;

  /** Whether any of them has been changed from its default. */
  boolean any() {
    return players != 1 || bots != 0 || seed != null || load != null || record != null;
  }

  /** What these ask to be played, with the game's own options. */
  RunLauncher.Source source(
      RunningHost host,
      GameInfo game,
      Map<String, String> own,
      OutputOptions output,
      CommandLine line) {
    int most = game.controls().maxPlayers();
    if (players < 0 || bots < 0 || (long) players + bots > most) {
      throw new CommandLine.ParameterException(
          line,
          game.title()
              + " takes "
              + (most == 1
                  ? "one player"
                  : "0 to " + most + " players, people and computer players together")
              + ", not "
              + players
              + " and "
              + bots
              + ".");
    }
    long chosenSeed =
        seed != null
            ? seed
            : output.headless || output.script != null
                ? 1
                : ThreadLocalRandom.current().nextInt(1_000_000);
    GameStart start =
        load != null
            ? GameStart.from(host.services().saves().read(game.id(), load))
            : GameStart.anew(new Launch(game.id(), own, players, bots, chosenSeed));
    return RunLauncher.Source.of(start, Optional.ofNullable(record));
  }
}
