package hotplate.testkit;

import static java.util.Objects.requireNonNull;

import hotplate.api.content.Content;
import hotplate.api.game.Game;
import hotplate.api.game.GameProvider;
import hotplate.host.simulation.Environment;
import hotplate.host.simulation.PinnedContent;
import hotplate.host.simulation.Preferences;
import hotplate.host.simulation.Simulation;
import hotplate.host.simulation.TickRecord;
import hotplate.host.store.Replay;
import hotplate.host.store.ReplayFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Plays a replay's input on a game, with the host's own simulation and no window or solver: the air
 * answers what it answered then. Whatever the game throws passes through.
 */
public final class Replays {
  private final GameProvider provider;
  private final String file;
  private final Optional<Content> todays;
  private final boolean checked;
  private final Map<PinnedContent, PinnedContent> contents = new HashMap<>();
  private @Nullable Simulation simulation;
  private long tick;
  private long agreedTick;

  private Replays(GameProvider provider, String file, Optional<Content> todays, boolean checked) {
    this.provider = provider;
    this.file = file;
    this.todays = todays;
    this.checked = checked;
  }

  /**
   * Asserts that the game goes as the replay says, with the content that is in the replay.
   *
   * @param file a path; in a Maven test, one that is relative starts at the project's folder
   */
  public static void assertPlays(GameProvider provider, String file) {
    new Replays(provider, file, Optional.empty(), true).playAll();
  }

  /** The same with today's content, such as a {@link FolderContent} of the game's pack. */
  public static void assertPlays(GameProvider provider, String file, Content content) {
    new Replays(provider, file, Optional.of(content), true).playAll();
  }

  /** Plays the replay's input however the game goes, and returns its last {@link Game#state}. */
  public static Map<String, Object> play(GameProvider provider, String file) {
    return new Replays(provider, file, Optional.empty(), false).playAll();
  }

  /** The same with today's content. */
  public static Map<String, Object> play(GameProvider provider, String file, Content content) {
    return new Replays(provider, file, Optional.of(content), false).playAll();
  }

  private Map<String, Object> playAll() {
    var parts = new ReplayFiles().read(Path.of(file), todays.orElseGet(FolderContent::new));
    try {
      for (var part = parts.get(); part.isPresent(); part = parts.get()) {
        part.get().takes().forEach(this::playTake);
      }
      if (checked && agreedTick == 0) {
        throw new AssertionError(
            file
                + " holds no digest to compare with. Record a longer stretch, or use Replays.play.");
      }
      return requireNonNull(simulation).game().state();
    } finally {
      close();
    }
  }

  private void playTake(Replay.Take take) {
    if (!take.launch().game().equals(provider.info().id())) {
      throw new AssertionError(
          file + " is a replay of " + take.launch().game() + ", not of " + provider.info().id());
    }
    if (simulation == null || !take.follows()) {
      close();
      var environment =
          new Environment(
              take.launch(),
              new MemoryStorage(),
              (player, action) -> action.id(),
              () -> false,
              seat -> true,
              Optional.empty(),
              Preferences.NONE);
      simulation =
          Simulation.restore(
              provider, environment, content(take.start().content()), 0, take.start().state());
    }
    for (TickRecord recorded : take.records()) {
      TickRecord played =
          simulation.step(
              recorded.reload().map(this::content).map(recorded::withReload).orElse(recorded));
      simulation.takeEffects();
      tick++;
      if (checked && !played.check().equals(recorded.check())) {
        throw new AssertionError(
            String.format(
                Locale.ROOT,
                "The game departs from %s between %.2f s and %.2f s. If it is meant to, record it again; 'hotplate replay --current' shows it.",
                file,
                agreedTick * Game.TICK_SECONDS,
                tick * Game.TICK_SECONDS));
      }
      agreedTick = recorded.check().isEmpty() ? agreedTick : tick;
    }
  }

  private PinnedContent content(PinnedContent recorded) {
    return todays.isEmpty()
        ? recorded
        : contents.computeIfAbsent(recorded, PinnedContent::withInstalledPacks);
  }

  private void close() {
    Simulation open = simulation;
    simulation = null;
    if (open != null) {
      open.discard();
    }
  }
}
