package hotplate.host.drive;

import hotplate.api.command.ShellWords;
import hotplate.api.game.Game;
import hotplate.api.host.BundleInfo;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import hotplate.host.history.History;
import hotplate.host.run.Engine;
import hotplate.host.run.HostServices;
import hotplate.host.run.TimeTravel;
import hotplate.host.simulation.Simulation;
import hotplate.host.store.Replay;
import hotplate.host.store.ReplayFiles;
import hotplate.host.store.ReplayFolder;
import hotplate.host.time.Loop;
import hotplate.host.time.Playhead;
import hotplate.host.time.TimeControl;
import hotplate.host.time.Times;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** Writes stretches of the running game's history as replays. */
public final class Recorder {
  /** Less than this is not worth replacing a game's last minute for. */
  private static final long SHORTEST_TICKS = 5L * Game.TICKS_PER_SECOND;

  private final HostServices services;
  private final Engine engine;
  private final TimeControl time;
  private final ReplayFolder folder;

  Recorder(HostServices services, Engine engine, TimeControl time) {
    this.services = services;
    this.engine = engine;
    this.time = time;
    folder = new ReplayFolder(services.folders());
  }

  /** Writes takes, with the versions of the bundles that are running. */
  public void write(List<Replay.Take> takes, Path file) {
    Map<String, String> versions =
        services.installation().list().stream()
            .filter(bundle -> !bundle.name().startsWith("org."))
            .collect(
                Collectors.toMap(
                    BundleInfo::name, BundleInfo::version, (one, other) -> one, TreeMap::new));
    List<Path> files = new ReplayFiles().write(new Replay(versions, takes), file);
    if (files.size() > 1) {
      services
          .notices()
          .warn("The replay is too long for one file; keep these together: " + files + ".");
    }
  }

  /** Writes the loop if there is one, and otherwise all up to the present; returns a sentence. */
  String record(Optional<Path> wanted) {
    Playhead playhead = time.playhead();
    History history = playhead.travel().history();
    Path file = wanted.orElseGet(() -> folder.dated(engine.launch().game()));
    ReplayFiles.requireWritable(file);
    Optional<Loop> loop = time.loop();
    if (loop.isPresent()) {
      // It is kept as today's code plays it, so it is played to its end first.
      time.finishLap();
    }
    long ticks =
        keep(loop.map(lap -> lap.fromTick() - playhead.offset()).orElse(history.firstTick()), file);
    return Text.format("Wrote {0} of play to {1}.", Times.seconds(ticks), file);
  }

  /** Keeps the minute before a crash, and says where. */
  void keepCrash() {
    Path file = folder.crash(engine.launch().game());
    if (keepLastMinute(file)) {
      services
          .notices()
          .warn(
              Product.game().isPresent()
                  ? Text.format(
                      "The minute before is kept in {0}; the game's author can use it.", file)
                  : "The minute before is kept as a replay, which opens at the failing tick with: hotplate dev --replay "
                      + ShellWords.quote(file));
    }
  }

  /** Keeps the last minute of a game that is being left. */
  void keepLeft() {
    if (engine
        .travel()
        .filter(travel -> travel.history().lastTick() >= SHORTEST_TICKS && !travel.hasCrashed())
        .isPresent()) {
      keepLastMinute(folder.lastMinute(engine.launch().game()));
    }
  }

  private boolean keepLastMinute(Path file) {
    History history = time.playhead().travel().history();
    try {
      ReplayFiles.requireWritable(file);
      keep(Math.max(history.firstTick(), history.lastTick() - History.Limits.PLAY.ticks()), file);
      return true;
    } catch (ProblemException e) {
      LoggerFactory.getLogger(Recorder.class).info("No replay is kept. {}", e.getMessage());
      return false;
    }
  }

  /**
   * Writes from a tick up to the present, with the tick that failed if one has; returns how many.
   */
  private long keep(long fromTick, Path file) {
    TimeTravel travel = time.playhead().travel();
    History history = travel.history();
    // A state that today's rules have only restored may be written otherwise than it was.
    if (history.latest().rules().equals(engine.rules())
        && history.latest().tick() < history.lastTick()) {
      engine.inspect(Simulation::check).ifPresent(history::checkLast);
    }
    var stretches = new ArrayList<>(history.stretches(fromTick, history.lastTick()));
    history
        .next()
        .filter(unused -> travel.hasCrashed())
        .ifPresent(
            failed -> {
              History.Stretch last = stretches.remove(stretches.size() - 1);
              stretches.add(
                  new History.Stretch(
                      last.start(),
                      Stream.concat(last.records().stream(), Stream.of(failed)).toList()));
            });
    stretches.stream()
        .flatMap(stretch -> stretch.start().rules().stream())
        .distinct()
        .forEach(services.recordedJars()::keep);
    write(Replay.takes(engine.launch(), stretches), file);
    return stretches.stream().mapToLong(stretch -> stretch.records().size()).sum();
  }
}
