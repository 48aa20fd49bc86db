package hotplate.host.run;

import hotplate.api.game.Game;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.host.simulation.GameState;
import hotplate.host.store.Save;
import java.time.Instant;
import java.util.Optional;

/** What is known of a running game that decides whether it is saved, and under which caption. */
final class SaveStatus {
  private final GameStart start;
  private String caption = "";
  private boolean finished;
  private boolean touched;
  private long ticksSinceCheckpoint;

  SaveStatus(GameStart start) {
    this.start = start;
  }

  /** Asks the game how it stands, at a keyframe or after a move in time. */
  void read(Game game) {
    caption = game.caption();
    finished = game.finished();
  }

  /** Notes a tick that was played with this input. */
  void played(Input input) {
    touched |= isAction(input);
    ticksSinceCheckpoint++;
  }

  private static boolean isAction(Input input) {
    return !input.typed().isEmpty()
        || !input.pointer().pressed().isEmpty()
        || input.players().stream()
            .anyMatch(
                player ->
                    !player.axes().isEmpty()
                        || player.pressed().stream().anyMatch(id -> !id.equals(Action.BACK.id())));
  }

  void checkpointTaken() {
    ticksSinceCheckpoint = 0;
  }

  long ticksSinceCheckpoint() {
    return ticksSinceCheckpoint;
  }

  /** Whether a player has done anything but go back. */
  boolean wasTouched() {
    return touched;
  }

  /** Whether the last keyframe found the game at its end, with nothing to continue. */
  boolean hasFinished() {
    return finished && caption.isEmpty();
  }

  /** A state under the game's own caption, if there is anything to continue from it. */
  Optional<Save> continuable(GameState state) {
    return caption.isEmpty() ? Optional.empty() : Optional.of(save(caption, state));
  }

  Save save(String words, GameState state) {
    return new Save(start.launch(), words, Instant.now(), state, start.isLocal());
  }
}
