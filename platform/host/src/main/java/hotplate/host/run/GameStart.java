package hotplate.host.run;

import hotplate.api.game.Launch;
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

  /** Whether the paths in its launch and its state were chosen on this machine. */
  boolean isLocal() {
    return recorded.isEmpty() && save.map(Save::local).orElse(true);
  }
}
