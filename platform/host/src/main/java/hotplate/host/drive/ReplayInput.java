package hotplate.host.drive;

import hotplate.api.game.Game;
import hotplate.api.host.BundleInfo;
import hotplate.api.problem.ProblemException;
import hotplate.host.run.Notices;
import hotplate.host.simulation.TickRecord;
import hotplate.host.store.Replay;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The ticks of a replay, take after take. It notices where the game goes another way. */
public final class ReplayInput implements InputSource {
  private final Path file;
  private final Supplier<Optional<Replay>> parts;
  private final Notices notices;
  private final Supplier<List<BundleInfo>> bundles;
  private BiConsumer<Replay, Replay.Take> opener = (replay, take) -> {};
  private Replay replay;
  private int take;
  private int next;
  private long ticks;
  private long agreedTicks;
  private OptionalLong divergedTicks = OptionalLong.empty();

  /**
   * Takes the files of a recording, one at each call, and what is running for comparison.
   *
   * @throws ProblemException if the first cannot be read
   */
  public ReplayInput(
      Path file,
      Supplier<Optional<Replay>> parts,
      Notices notices,
      Supplier<List<BundleInfo>> bundles) {
    this.file = file;
    this.parts = parts;
    this.notices = notices;
    this.bundles = bundles;
    replay = parts.get().orElseThrow();
  }

  /** Opens the first take, and later each of the others, by way of this. */
  void begin(BiConsumer<Replay, Replay.Take> open) {
    opener = open;
    open.accept(replay, replay.takes().get(0));
    skipFinishedTakes();
  }

  @Override
  public TickRecord next() {
    return replay.takes().get(take).records().get(next);
  }

  @Override
  public void played(TickRecord outcome) {
    String recorded = next().check();
    ticks++;
    if (!recorded.isEmpty() && divergedTicks.isEmpty()) {
      if (recorded.equals(outcome.check())) {
        agreedTicks = ticks;
      } else {
        divergedTicks = OptionalLong.of(ticks);
        notices.warn(
            String.format(
                Locale.ROOT,
                "%s: the game diverges from the recording between %.2f s and %.2f s; %s.",
                file,
                agreedTicks * Game.TICK_SECONDS,
                ticks * Game.TICK_SECONDS,
                differences()));
      }
    }
    next++;
    skipFinishedTakes();
  }

  @Override
  public boolean exhausted() {
    return next == replay.takes().get(take).records().size();
  }

  /** The tick at which it was first seen to differ from the recording. */
  OptionalLong diverged() {
    return divergedTicks;
  }

  private void skipFinishedTakes() {
    while (exhausted()) {
      if (take + 1 < replay.takes().size()) {
        take++;
      } else {
        Optional<Replay> following = parts.get();
        if (following.isEmpty()) {
          return;
        }
        replay = following.get();
        take = 0;
      }
      next = 0;
      opener.accept(replay, replay.takes().get(take));
    }
  }

  private String differences() {
    Map<String, String> running =
        bundles.get().stream().collect(Collectors.toMap(BundleInfo::name, BundleInfo::version));
    var made = new TreeMap<>(replay.bundles());
    replay.takes().get(take).start().rules().forEach(id -> made.put(id.name(), id.version()));
    String versions =
        made.entrySet().stream()
            .filter(each -> !each.getValue().equals(running.get(each.getKey())))
            .map(
                each ->
                    each.getKey()
                        + " "
                        + each.getValue()
                        + " (now "
                        + running.getOrDefault(each.getKey(), "absent")
                        + ")")
            .collect(Collectors.joining(", "));
    return versions.isEmpty()
        ? "the bundles' versions are the same, so a pack or a bundle's code has changed"
        : "it was made with " + versions;
  }
}
