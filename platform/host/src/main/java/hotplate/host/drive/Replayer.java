package hotplate.host.drive;

import hotplate.api.game.Game;
import hotplate.api.host.BundleInfo;
import hotplate.host.run.Engine;
import hotplate.host.run.Residents;
import hotplate.host.store.Frame;
import hotplate.host.store.Replay;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/** Feeds a replay to the engine, and notices where the game goes another way. */
public final class Replayer {
  private final Path file;
  private final Replay replay;
  private final Residents residents;
  private int take;
  private int frame;
  private long ticks;
  private long agreedTicks;
  private OptionalLong divergedTicks = OptionalLong.empty();

  public Replayer(Path file, Residents residents) {
    this.file = file;
    this.residents = residents;
    replay = Replay.read(file);
  }

  public String game() {
    return replay.takes().get(0).launch().game();
  }

  /** Opens the game as the current take found it. */
  public void open(Engine engine) {
    Replay.Take now = replay.takes().get(take);
    engine.open(now.launch(), Optional.of(now.start()));
    if (now.frames().isEmpty()) {
      nextTake(engine);
    }
  }

  boolean over() {
    return frame == replay.takes().get(take).frames().size();
  }

  /** The tick at which it was first seen to differ from the recording. */
  OptionalLong diverged() {
    return divergedTicks;
  }

  /** Plays one tick; false if the game is halted. */
  boolean advance(Engine engine) {
    Frame recorded = replay.takes().get(take).frames().get(frame);
    Optional<Frame> played = engine.tick(recorded);
    if (played.isEmpty()) {
      return false;
    }
    ticks++;
    if (!recorded.check().isEmpty() && divergedTicks.isEmpty()) {
      if (recorded.check().equals(played.get().check())) {
        agreedTicks = ticks;
      } else {
        divergedTicks = OptionalLong.of(ticks);
        residents
            .notices()
            .warn(
                String.format(
                    Locale.ROOT,
                    "%s: the game diverges from the recording between %.2f s and %.2f s; %s.",
                    file,
                    agreedTicks * Game.TICK_SECONDS,
                    ticks * Game.TICK_SECONDS,
                    differences()));
      }
    }
    frame++;
    if (over()) {
      nextTake(engine);
    }
    return true;
  }

  private void nextTake(Engine engine) {
    if (take + 1 < replay.takes().size()) {
      take++;
      frame = 0;
      open(engine);
    }
  }

  private String differences() {
    Map<String, String> running =
        residents.installation().list().stream()
            .collect(Collectors.toMap(BundleInfo::name, BundleInfo::version));
    String versions =
        replay.bundles().entrySet().stream()
            .filter(made -> !made.getValue().equals(running.get(made.getKey())))
            .map(
                made ->
                    made.getKey()
                        + " "
                        + made.getValue()
                        + " (now "
                        + running.getOrDefault(made.getKey(), "absent")
                        + ")")
            .collect(Collectors.joining(", "));
    return versions.isEmpty()
        ? "the bundles' versions are the same, so a pack or a bundle's code has changed"
        : "it was made with " + versions;
  }
}
