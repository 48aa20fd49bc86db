package hotplate.host.run;

import static java.util.Objects.requireNonNull;

import hotplate.api.fluid.Readings;
import hotplate.api.game.Game;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Snapshot;
import hotplate.host.bundle.Failures;
import hotplate.host.store.Frame;
import hotplate.host.store.Replay;
import hotplate.host.store.Save;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * One game from its start to its end, through any number of {@link Game} objects. While none is
 * open, the session holds nothing of the game's bundle.
 *
 * <p>It can always be opened again: from the snapshot taken when it was parked or, after a failure,
 * from the last checkpoint and the input since.
 */
final class Session {
  private final SessionContext context;
  private final String title;
  private final String bundle;
  private final boolean menu;
  private final boolean recording;

  private final List<Frame> frames = new ArrayList<>();
  private @Nullable Game game;
  private @Nullable Snapshot first;
  private @Nullable Snapshot parked;
  private volatile @Nullable Snapshot checkpoint;
  private int checkpointFrame;
  private String checkpointCaption = "";
  private boolean finished;

  Session(SessionContext context, Games.Entry entry, Optional<Snapshot> from, boolean recording) {
    this.context = context;
    title = entry.info().title();
    bundle = entry.bundle();
    menu = entry.provider().isMenu();
    this.recording = recording && !menu;
    checkpoint = from.orElse(null);
  }

  SessionContext context() {
    return context;
  }

  String title() {
    return title;
  }

  /** Says why the game's provider is not registered. */
  ServiceAway providerAway() {
    return new ServiceAway(
        "The game is waiting: "
            + context.trouble(bundle).orElse(bundle + " does not offer " + title + "."));
  }

  /** Whether the last checkpoint found the game at its end, with nothing to continue. */
  boolean hasFinished() {
    return finished && checkpointCaption.isEmpty();
  }

  boolean isMenu() {
    return menu;
  }

  Optional<Game> game() {
    return Optional.ofNullable(game);
  }

  int ticksSinceCheckpoint() {
    return frames.size() - checkpointFrame;
  }

  /** Brings the game to where it was. If this throws, call {@link #close} or {@link #abandon}. */
  void open(GameProvider provider) {
    if (parked != null) {
      game = provider.restore(context, parked);
      return;
    }
    game = checkpoint == null ? provider.start(context) : provider.restore(context, checkpoint);
    context.repeating(true);
    try {
      for (int index = checkpointFrame; index < frames.size(); index++) {
        Frame before = frames.get(index);
        // A recording must hold what the solver says now; only a replay's readings are binding.
        frames.set(
            index,
            play(recording ? new Frame(before.input(), List.of(), before.check()) : before, false));
      }
    } finally {
      context.repeating(false);
    }
    if (first == null) {
      checkpoint();
      first = checkpoint;
    }
  }

  /** Plays a tick, and returns it as it turned out. */
  Frame tick(Frame frame) {
    Frame played = play(frame, recording && (frames.size() + 1) % Game.TICKS_PER_SECOND == 0);
    parked = null;
    // The menu's ticks act on the world outside, so they are never played again.
    if (!menu) {
      frames.add(recording ? played : frame);
    }
    return played;
  }

  private Frame play(Frame frame, boolean check) {
    Game open = requireNonNull(game);
    List<Readings> readings =
        context.air().during(frame.readings(), () -> open.tick(frame.input()));
    return new Frame(frame.input(), readings, check || !frame.check().isEmpty() ? check(open) : "");
  }

  private String check(Game open) {
    return context.air().without(open::snapshot).digest().substring(0, 16);
  }

  /** Makes the present the point that a failure goes back to. */
  void checkpoint() {
    if (game == null || menu) {
      return;
    }
    Snapshot now = parked == null ? game.snapshot() : parked;
    checkpointCaption = game.caption();
    finished = game.finished();
    checkpoint = now;
    if (!recording) {
      frames.clear();
    }
    checkpointFrame = frames.size();
  }

  /** The last checkpoint, if the game is this bundle's. Any thread may ask. */
  Optional<Snapshot> checkpointIn(String gameBundle) {
    return Optional.ofNullable(checkpoint).filter(unused -> bundle.equals(gameBundle));
  }

  /** The last checkpoint, if there is anything to continue from it. */
  Optional<Save> lastGood() {
    return checkpoint == null || checkpointCaption.isEmpty()
        ? Optional.empty()
        : Optional.of(new Save(context.launch(), checkpointCaption, Instant.now(), checkpoint));
  }

  /** Takes the snapshot and closes the game, so that its bundles can go. */
  void park(boolean asCheckpoint) {
    if (game != null) {
      if (parked == null) {
        parked = game.snapshot();
      }
      if (asCheckpoint) {
        checkpoint();
      }
      close();
    }
  }

  /** Closes a game that has failed, and distrusts all since the checkpoint. */
  void abandon() {
    parked = null;
    close();
  }

  /** What was recorded, with a check on its last tick. */
  Optional<Replay.Take> take() {
    if (!recording || first == null) {
      return Optional.empty();
    }
    if (game != null && !frames.isEmpty()) {
      Frame last = frames.get(frames.size() - 1);
      frames.set(frames.size() - 1, new Frame(last.input(), last.readings(), check(game)));
    }
    return Optional.of(new Replay.Take(context.launch(), first, List.copyOf(frames)));
  }

  /** Closes the game, whatever it throws. */
  void close() {
    Game open = game;
    game = null;
    for (Runnable step :
        List.<Runnable>of(open == null ? () -> {} : open::close, context.air()::closeAll)) {
      try {
        step.run();
      } catch (RuntimeException | Error e) {
        LoggerFactory.getLogger(Session.class)
            .warn("{} failed while closing ({}).", title, Failures.describe(e), e);
      }
    }
  }
}
