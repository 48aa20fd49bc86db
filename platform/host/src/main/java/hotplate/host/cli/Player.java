package hotplate.host.cli;

import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.host.BundleInfo;
import hotplate.gpu.Display;
import hotplate.gpu.Gpu;
import hotplate.gpu.Window;
import hotplate.host.bundle.Registry;
import hotplate.host.drive.Commands;
import hotplate.host.drive.Replayer;
import hotplate.host.drive.Result;
import hotplate.host.drive.Run;
import hotplate.host.drive.RunningHost;
import hotplate.host.drive.Script;
import hotplate.host.drive.SimulatedClock;
import hotplate.host.run.Residents;
import hotplate.host.run.Setup;
import hotplate.host.store.Replay;
import java.io.Closeable;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Sets a run up from the command line's options, plays it, and gives its output. */
final class Player {
  /** How often a validated headless run draws, so that validation has frames to look at. */
  private static final int VALIDATED_DRAW_TICKS = 30;

  /**
   * What is played.
   *
   * @param launch empty for the menu, or for a replay
   * @param console starts a console on the run, and returns what ends it
   */
  record Source(
      Optional<Launch> launch,
      Optional<Snapshot> from,
      Optional<Replayer> playback,
      Optional<Path> record,
      Optional<Supplier<Closeable>> console) {
    static final Source MENU =
        new Source(
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty());

    static Source of(Launch launch) {
      return new Source(
          Optional.of(launch),
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty());
    }

    Source withConsole(Supplier<Closeable> started) {
      return new Source(launch, from, playback, record, Optional.of(started));
    }
  }

  private final RunningHost host;
  private final Residents residents;
  private final Registry registry;

  Player(RunningHost host) {
    this.host = host;
    residents = host.residents();
    registry = residents.registry();
  }

  int play(OutputOptions options, Source source) {
    Script script = options.script == null ? Script.NONE : Script.read(options.script);
    source
        .launch()
        .ifPresent(
            launch -> script.check(residents.games().require(launch.game()).info().controls()));
    source.record().ifPresent(Replay::requireWritable);
    boolean pictures = options.screenshot != null || options.validate || script.takesPictures();
    Setup.Keeping keeping =
        source.playback().isPresent()
            ? Setup.Keeping.NOTHING
            : source.record().isPresent() ? Setup.Keeping.RECORDING : Setup.Keeping.PROGRESS;
    var setup =
        new Setup(
            options.headless,
            options.size.width(),
            options.size.height(),
            options.fluid.isEmpty() ? "" : Commands.fluidNamed(residents, options.fluid),
            pictures,
            keeping);
    var plan =
        new Run.Plan(
            script,
            options.endTick == null ? OptionalLong.empty() : OptionalLong.of(options.endTick),
            source.playback(),
            !options.headless || source.console().isPresent());
    Gpu gpu = registry.resident(Gpu.class);
    if (options.validate) {
      gpu.enableValidation();
    }
    if (pictures || !options.headless) {
      gpu.prepare();
    }
    if (options.headless) {
      return perform(options, source, new Run(residents, setup, plan), Optional.empty());
    }
    try (Window window =
        registry
            .resident(Display.class)
            .open("Hotplate", setup.widthPixels(), setup.heightPixels())) {
      return perform(options, source, new Run(residents, setup, plan), Optional.of(window));
    }
  }

  private int perform(OutputOptions options, Source source, Run run, Optional<Window> window) {
    try (run) {
      if (source.playback().isPresent()) {
        source.playback().get().open(run.engine());
      } else {
        source.launch().ifPresentOrElse(launch -> run.open(launch, source.from()), run::openMenu);
      }
      if (window.isPresent() || source.console().isPresent()) {
        host.attend(run, window, source.console().orElse(() -> () -> {}));
      } else {
        SimulatedClock.play(run, residents.notices(), options.validate ? VALIDATED_DRAW_TICKS : 0);
      }
      if (options.screenshot != null) {
        run.console().screenshot(options.screenshot);
      }
      if (options.json) {
        System.out.println(Result.json(run.result()));
      } else if (options.headless) {
        Result result = run.result();
        System.out.println(
            result.game() + " after " + result.ticks() + " ticks: " + Result.json(result.state()));
      }
      return run.engine().halt().isPresent() ? 1 : 0;
    } finally {
      if (!run.engine().takes().isEmpty()) {
        Map<String, String> versions =
            residents.installation().list().stream()
                .filter(bundle -> !bundle.name().startsWith("org."))
                .collect(
                    Collectors.toMap(
                        BundleInfo::name, BundleInfo::version, (one, other) -> one, TreeMap::new));
        new Replay(versions, run.engine().takes()).write(source.record().orElseThrow());
      }
    }
  }
}
