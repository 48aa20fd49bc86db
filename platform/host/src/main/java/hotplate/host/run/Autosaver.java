package hotplate.host.run;

import hotplate.api.host.SaveInfo;
import hotplate.api.problem.ProblemException;
import hotplate.host.simulation.GameState;
import hotplate.host.store.Save;
import hotplate.host.store.SaveFolder;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * Writes autosaves off the frame thread. A game that did not go on from the autosave leaves it
 * alone until a player has acted, and then first keeps it under another name.
 */
final class Autosaver {
  /** Where displaced autosaves go; a new one takes the place of the oldest. */
  static final List<String> EARLIER =
      List.of("earlier autosave 1", "earlier autosave 2", "earlier autosave 3");

  private final SaveFolder saves;
  private final Notices notices;
  private final Executor writer;
  private CompletableFuture<?> writing = CompletableFuture.completedFuture(null);

  // For the writer's thread alone.
  private Optional<Save> loaded = Optional.empty();
  private Optional<GameState> last = Optional.empty();
  private boolean ownsAutosave;
  private boolean failing;

  /** The executor must run one task at a time, in order. */
  Autosaver(SaveFolder saves, Notices notices, Executor writer) {
    this.saves = saves;
    this.notices = notices;
    this.writer = writer;
  }

  /** Takes up a game that was just started or loaded, whose state need not be saved yet. */
  void begin(RunningGame game) {
    flush();
    loaded = game.start().save();
    last = game.lastGood().map(Save::state);
    ownsAutosave = false;
  }

  /** Brings the autosave up to a game's last keyframe, or drops it if the game is over. */
  void keep(RunningGame game) {
    boolean touched = game.saveStatus().wasTouched();
    game.lastGood().ifPresent(save -> later(() -> write(save, touched)));
    if (game.saveStatus().hasFinished()) {
      String id = game.start().launch().game();
      later(() -> discard(id));
    }
  }

  private void write(Save save, boolean touched) {
    if (!failing && last.filter(save.state()::sameBytes).isPresent()) {
      return;
    }
    Optional<Save> other = otherGames(save.launch().game());
    if (other.isPresent()) {
      if (!touched) {
        return;
      }
      setAside(other.get());
    }
    ownsAutosave = true;
    saves.write(SaveInfo.AUTOSAVE, save);
    last = Optional.of(save.state());
  }

  private void discard(String game) {
    last = Optional.empty();
    if (otherGames(game).isEmpty()) {
      saves.delete(game, SaveInfo.AUTOSAVE);
    }
  }

  /** The autosave on disk, if it is neither this game's own nor the one that it went on from. */
  private Optional<Save> otherGames(String game) {
    return ownsAutosave
        ? Optional.empty()
        : saves
            .newestSound(game, SaveInfo.AUTOSAVE)
            .filter(
                found -> loaded.filter(from -> from.state().sameBytes(found.state())).isEmpty());
  }

  private void setAside(Save displaced) {
    String game = displaced.launch().game();
    String name =
        Collections.min(
            EARLIER,
            Comparator.comparing(
                each -> saves.newestSound(game, each).map(Save::savedAt).orElse(Instant.MIN)));
    saves.write(name, displaced);
  }

  private void later(Runnable work) {
    writing =
        CompletableFuture.runAsync(
            () -> {
              try {
                work.run();
                failing = false;
              } catch (ProblemException e) {
                if (!failing) {
                  notices.warn(String.valueOf(e.getMessage()));
                }
                failing = true;
              }
            },
            writer);
  }

  /** Waits until all that was offered is on disk. */
  void flush() {
    writing.join();
  }
}
