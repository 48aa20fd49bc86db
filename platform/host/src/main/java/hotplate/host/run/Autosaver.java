package hotplate.host.run;

import hotplate.api.game.Snapshot;
import hotplate.api.host.SaveInfo;
import hotplate.api.problem.ProblemException;
import hotplate.host.store.Save;
import hotplate.host.store.SaveFolder;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Writes autosaves on a thread of its own, so that a slow disk costs no frame. */
final class Autosaver implements AutoCloseable {
  private final SaveFolder saves;
  private final Notices notices;
  private final boolean wanted;
  private final ExecutorService writer =
      Executors.newSingleThreadExecutor(work -> new Thread(work, "hotplate-autosave"));
  private CompletableFuture<?> writing = CompletableFuture.completedFuture(null);
  private @Nullable Snapshot last;
  private boolean failing;

  Autosaver(Residents residents, Setup setup) {
    saves = residents.saves();
    notices = residents.notices();
    wanted = !setup.headless() && setup.keeping() != Setup.Keeping.NOTHING;
  }

  /** Takes up a game that was just started or loaded, whose state need not be saved yet. */
  void begin(Session session) {
    session.lastGood().ifPresent(save -> last = save.snapshot());
  }

  /** Brings the autosave up to a game's last checkpoint, if this run keeps autosaves. */
  void keep(Session session) {
    if (wanted) {
      session.lastGood().ifPresent(this::offer);
      if (session.hasFinished()) {
        discard(session.context().launch().game());
      }
    }
  }

  /** Queues a save, unless nothing has changed since the last. */
  private void offer(Save save) {
    Snapshot before = last;
    Snapshot now = save.snapshot();
    last = now;
    writing =
        CompletableFuture.runAsync(
            () -> {
              if (failing || before == null || !same(before, now)) {
                write(save);
              }
            },
            writer);
  }

  /** Drops the autosave of a game that has been played to its end. */
  private void discard(String game) {
    last = null;
    writing =
        CompletableFuture.runAsync(
            () -> {
              try {
                saves.delete(game, SaveInfo.AUTOSAVE);
              } catch (ProblemException e) {
                notices.warn(String.valueOf(e.getMessage()));
              }
            },
            writer);
  }

  private void write(Save save) {
    try {
      saves.write(SaveInfo.AUTOSAVE, save);
      failing = false;
    } catch (ProblemException e) {
      if (!failing) {
        notices.warn(String.valueOf(e.getMessage()));
      }
      failing = true;
    }
  }

  private static boolean same(Snapshot one, Snapshot other) {
    return one.names().equals(other.names())
        && one.names().stream().allMatch(name -> Arrays.equals(one.part(name), other.part(name)));
  }

  /** Waits until all that was offered is on disk. */
  void flush() {
    writing.join();
  }

  @Override
  public void close() {
    flush();
    writer.shutdown();
  }
}
