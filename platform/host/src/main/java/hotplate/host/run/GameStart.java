package hotplate.host.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.game.Launch;
import hotplate.api.problem.ProblemException;
import hotplate.api.storage.Storage;
import hotplate.host.simulation.GameState;
import hotplate.host.simulation.PinnedContent;
import hotplate.host.store.Replay;
import hotplate.host.store.Save;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Where a game begins.
 *
 * @param state empty for a new game
 * @param save the save that it goes on from, if any
 * @param recorded a replay's or a host's content; empty for what is installed
 */
public record GameStart(
    Launch launch,
    Optional<GameState> state,
    Optional<Save> save,
    Optional<PinnedContent> recorded) {
  private static final String STORED = "stored:";
  private static final int MOST_STORED_BYTES = 16_384;

  /**
   * Turns the option {@code date=today} into the date, which saves, replays and guests then get.
   */
  public static GameStart anew(Launch launch) {
    var options = new TreeMap<>(launch.options());
    options.computeIfPresent(
        "date",
        (name, value) ->
            value.strip().equalsIgnoreCase("today")
                ? LocalDate.now(ZoneId.systemDefault()).toString()
                : value);
    var dated = new Launch(launch.game(), options, launch.players(), launch.bots(), launch.seed());
    return new GameStart(dated, Optional.empty(), Optional.empty(), Optional.empty());
  }

  public static GameStart from(Save save) {
    return new GameStart(
        save.launch(), Optional.of(save.state()), Optional.of(save), Optional.empty());
  }

  public static GameStart from(Replay.Take take) {
    return new GameStart(
        take.launch(),
        Optional.of(take.start().state().withoutLocal()),
        Optional.empty(),
        Optional.of(take.start().content()));
  }

  /** A host's game, on a guest. */
  public static GameStart joining(Launch launch, GameState state, PinnedContent content) {
    return new GameStart(
        launch, Optional.of(state.withoutLocal()), Optional.empty(), Optional.of(content));
  }

  /**
   * Fills each option {@code stored:NAME} of a new game with the text of that name in its storage.
   * Saves, replays and guests then get it, so that rules may depend on a player's progress.
   */
  GameStart withStored(Storage storage) {
    if (state.isPresent()) {
      return this;
    }
    var options = new TreeMap<>(launch.options());
    options.replaceAll(
        (name, value) ->
            name.startsWith(STORED) ? text(storage, name.substring(STORED.length())) : value);
    var filled = new Launch(launch.game(), options, launch.players(), launch.bots(), launch.seed());
    return new GameStart(filled, state, save, recorded);
  }

  /** The game reports a file that it cannot read when it comes to use it. */
  private static String text(Storage storage, String name) {
    try {
      return storage
          .read(name)
          .filter(bytes -> bytes.length <= MOST_STORED_BYTES)
          .map(bytes -> new String(bytes, UTF_8))
          .orElse("");
    } catch (ProblemException e) {
      return "";
    }
  }

  /** Whether the paths in its launch and its state were chosen on this machine. */
  boolean isLocal() {
    return recorded.isEmpty() && save.map(Save::local).orElse(true);
  }
}
