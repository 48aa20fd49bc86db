package hotplate.host.drive;

import static java.util.Objects.requireNonNull;

import hotplate.api.content.Content;
import hotplate.api.host.BundleInfo;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import hotplate.host.history.History;
import hotplate.host.run.GameStart;
import hotplate.host.run.HostServices;
import hotplate.host.run.Notices;
import hotplate.host.simulation.GameState;
import hotplate.host.simulation.PinnedContent;
import hotplate.host.simulation.TickRecord;
import hotplate.host.store.Replay;
import hotplate.host.store.ReplayFiles;
import hotplate.host.store.Save;
import hotplate.host.time.ReplayTrack;
import hotplate.host.time.Times;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The ticks of a replay, take after take. It notices where the game goes another way. */
public final class ReplayInput implements ReplayTrack {
  /** What a replay is played on. */
  public enum Rules {
    /** The bundles and the content that made it. */
    RECORDED,
    /** Today's bundles and packs, and the recording's loose files. */
    CURRENT,
    /** Today's, in a game that can go on from the replay's end. */
    LIVE
  }

  /** Opens a take's game. */
  interface Opener {
    void open(Replay replay, Replay.Take take, GameStart start);
  }

  private final Path file;
  private final Supplier<Optional<Replay>> parts;
  private final Notices notices;
  private final Supplier<List<BundleInfo>> bundles;
  private final Rules rules;
  private final Map<PinnedContent, PinnedContent> todays = new HashMap<>();

  /** The takes of the file that is open, by the tick at which each begins; empty ones apart. */
  private final NavigableMap<Long, Replay.Take> takes = new TreeMap<>();

  private Opener opener = (replay, take, start) -> {};
  private Replay replay;
  private long endTick;
  private long openedTick;
  private long tick;
  private long agreedTick;
  private OptionalLong divergedTick = OptionalLong.empty();

  /**
   * Takes the files of a recording, one at each call, and what is running for comparison.
   *
   * @throws ProblemException if the first cannot be read
   */
  public ReplayInput(
      Path file,
      Supplier<Optional<Replay>> parts,
      Notices notices,
      Supplier<List<BundleInfo>> bundles,
      Rules rules) {
    this.file = file;
    this.parts = parts;
    this.notices = notices;
    this.bundles = bundles;
    this.rules = rules;
    replay = parts.get().orElseThrow();
    index();
  }

  /**
   * Reads a replay.
   *
   * @throws ProblemException if it is missing or damaged
   */
  public static ReplayInput of(HostServices services, Path file, Rules rules) {
    return new ReplayInput(
        file,
        new ReplayFiles().read(file, services.registry().resident(Content.class)),
        services.notices(),
        services.installation()::list,
        rules);
  }

  private void index() {
    takes.clear();
    for (Replay.Take take : replay.takes()) {
      // A take that replaces an empty one follows only if both do.
      boolean follows =
          take.follows() && (!takes.containsKey(endTick) || takeAt(endTick).follows());
      takes.put(endTick, new Replay.Take(take.launch(), take.start(), take.records(), follows));
      endTick += take.records().size();
    }
  }

  private boolean readNextFile() {
    Optional<Replay> following = parts.get();
    following.ifPresent(
        next -> {
          replay = next;
          index();
        });
    return following.isPresent();
  }

  Rules rules() {
    return rules;
  }

  /**
   * Opens the game at or before a tick, and later the other takes, by way of this.
   *
   * @throws ProblemException if the replay ends before that tick
   */
  void begin(Opener open, long fromTick) {
    opener = open;
    while (endTick <= fromTick && readNextFile()) {
      tick = firstTick();
    }
    if (endTick < fromTick) {
      throw new ProblemException(
          new Problem(
              file.toString(),
              0,
              "this replay ends at " + Times.seconds(endTick),
              "start at an earlier time"));
    }
    enterBefore(fromTick);
  }

  /** Opens the last game of the recording, a minute or more before its end if it is that long. */
  void beginNearEnd(Opener open) {
    while (readNextFile()) {
      tick = firstTick();
    }
    long from = Math.max(firstTick(), endTick - History.Limits.PLAY.ticks());
    for (var take : takes.tailMap(from, false).entrySet()) {
      from = take.getValue().follows() ? from : take.getKey();
    }
    begin(open, from);
  }

  @Override
  public long firstTick() {
    return takes.firstKey();
  }

  @Override
  public long endTick() {
    return endTick;
  }

  @Override
  public long openedTick() {
    return openedTick;
  }

  @Override
  public long entryBefore(long wanted) {
    return requireNonNull(takes.floorKey(wanted));
  }

  private Replay.Take takeAt(long at) {
    return requireNonNull(takes.get(entryBefore(at)));
  }

  @Override
  public void enterBefore(long wanted) {
    long entry = entryBefore(wanted);
    Replay.Take take = takeAt(entry);
    GameState state = take.start().state().withoutLocal();
    opener.open(
        replay,
        take,
        switch (rules) {
          case RECORDED -> GameStart.from(take);
          case CURRENT -> GameStart.joining(take.launch(), state, todays(take.start().content()));
          case LIVE -> GameStart.from(new Save(take.launch(), "", Instant.now(), state, false));
        });
    openedTick = entry;
    movedTo(entry);
  }

  private PinnedContent todays(PinnedContent recorded) {
    return todays.computeIfAbsent(recorded, PinnedContent::withInstalledPacks);
  }

  @Override
  public void movedTo(long present) {
    tick = present;
    agreedTick = present;
  }

  @Override
  public List<Long> swapTicks() {
    return takes.keySet().stream().filter(at -> takeAt(at).follows() && changesRules(at)).toList();
  }

  private boolean changesRules(long entry) {
    return entry == firstTick()
        || !takeAt(entry).start().rules().equals(takeAt(entry - 1).start().rules());
  }

  @Override
  public TickRecord next() {
    TickRecord recorded = takeAt(tick).records().get((int) (tick - entryBefore(tick)));
    if (rules == Rules.RECORDED) {
      return recorded;
    }
    // Rules that have gone another way ask the air other questions.
    boolean apart = divergedTick.isPresent() && tick >= divergedTick.getAsLong();
    return new TickRecord(
        recorded.input(),
        recorded.seating(),
        recorded.readings().filter(unused -> !apart),
        recorded.reload().filter(unused -> rules == Rules.CURRENT).map(this::todays),
        recorded.check());
  }

  @Override
  public void played(TickRecord outcome) {
    String recorded = next().check();
    if (!recorded.isEmpty() && divergedTick.isEmpty()) {
      if (recorded.equals(outcome.check())) {
        agreedTick = tick + 1;
      } else {
        divergedTick = OptionalLong.of(tick + 1);
        notices.warn(
            Text.format(
                    "{0}: the game diverges from the recording between {1} and {2}",
                    file, Times.seconds(agreedTick), Times.seconds(tick + 1))
                + "; "
                + differences()
                + ".");
      }
    }
    tick++;
    // The last take of a file may be empty, and then only the next file's first one counts.
    if (exhausted() && readNextFile()) {
      enterBefore(tick);
    } else if (takes.containsKey(tick)
        && (!takeAt(tick).follows() || (rules == Rules.RECORDED && changesRules(tick)))) {
      enterBefore(tick);
    }
  }

  boolean exhausted() {
    return tick == endTick;
  }

  /** The tick at which it was first seen to differ from the recording. */
  OptionalLong diverged() {
    return divergedTick;
  }

  private String differences() {
    Map<String, String> running =
        bundles.get().stream().collect(Collectors.toMap(BundleInfo::name, BundleInfo::version));
    var made = new TreeMap<>(replay.bundles());
    takeAt(tick).start().rules().forEach(id -> made.put(id.name(), id.version()));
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
