package hotplate.host.cli;

import hotplate.api.game.Launch;
import hotplate.gpu.Display;
import hotplate.gpu.Gpu;
import hotplate.gpu.Window;
import hotplate.host.bundle.Registry;
import hotplate.host.drive.Commands;
import hotplate.host.drive.OnlineRequest;
import hotplate.host.drive.Product;
import hotplate.host.drive.ReplayInput;
import hotplate.host.drive.Result;
import hotplate.host.drive.Run;
import hotplate.host.drive.RunningHost;
import hotplate.host.drive.Script;
import hotplate.host.online.OnlineControls;
import hotplate.host.online.Session;
import hotplate.host.run.GameStart;
import hotplate.host.run.HostServices;
import hotplate.host.run.RunOptions;
import hotplate.host.store.ReplayFiles;
import java.io.Closeable;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;

/** Sets a run up from the command line's options, plays it, and gives its output. */
final class RunLauncher {
  /** How many characters of the state are printed for a person to read. */
  private static final int MAX_SUMMARY = 2000;

  /** How often a validated headless run draws, so that validation has frames to look at. */
  private static final int VALIDATED_DRAW_TICKS = 30;

  /**
   * What is played.
   *
   * @param start empty for the menu, or for a replay
   * @param console starts a console on the run, and returns what ends it
   * @param fromTick where a replay is entered
   */
  record Source(
      Optional<GameStart> start,
      Optional<ReplayInput> playback,
      Optional<Path> record,
      Optional<Supplier<Closeable>> console,
      Optional<OnlineRequest> online,
      long fromTick) {
    static final Source MENU = of(Optional.empty(), Optional.empty(), Optional.empty());

    static Source of(Launch launch) {
      return of(GameStart.anew(launch), Optional.empty());
    }

    static Source of(GameStart start, Optional<Path> record) {
      return of(Optional.of(start), Optional.empty(), record);
    }

    static Source of(ReplayInput playback) {
      return of(Optional.empty(), Optional.of(playback), Optional.empty());
    }

    private static Source of(
        Optional<GameStart> start, Optional<ReplayInput> playback, Optional<Path> record) {
      return new Source(start, playback, record, Optional.empty(), Optional.empty(), 0);
    }

    Source from(long tick) {
      return new Source(start, playback, record, console, online, tick);
    }

    Optional<Launch> launch() {
      return start.map(GameStart::launch);
    }

    Source withConsole(Supplier<Closeable> started) {
      return new Source(start, playback, record, Optional.of(started), online, fromTick);
    }

    Source withOnline(OnlineRequest request) {
      return new Source(start, playback, record, console, Optional.of(request), fromTick);
    }
  }

  private final RunningHost host;
  private final HostServices services;
  private final Registry registry;

  RunLauncher(RunningHost host) {
    this.host = host;
    services = host.services();
    registry = services.registry();
  }

  int play(OutputOptions options, Source source) {
    source.console().ifPresent(unused -> host.watchdog().develop());
    Script script = options.script == null ? Script.NONE : Script.read(options.script);
    source
        .launch()
        .map(launch -> services.games().require(launch.game()).info().controls())
        .map(controls -> source.online().isPresent() ? OnlineControls.of(controls) : controls)
        .ifPresent(script::check);
    source.record().ifPresent(ReplayFiles::requireWritable);
    boolean pictures = options.screenshot != null || options.validate || script.takesPictures();
    RunOptions.Storing storing =
        source.playback().isPresent() && source.console().isEmpty()
            ? RunOptions.Storing.NOTHING
            : source.record().isPresent()
                ? RunOptions.Storing.RECORDING
                : RunOptions.Storing.PROGRESS;
    var runOptions =
        new RunOptions(
            options.headless,
            options.size.width(),
            options.size.height(),
            options.fluid.isEmpty() ? "" : Commands.fluidNamed(services, options.fluid),
            pictures,
            storing,
            source.console().isPresent());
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
      return perform(options, source, new Run(services, runOptions, plan), Optional.empty());
    }
    try (Window window =
        registry
            .resident(Display.class)
            .open(Product.title(), runOptions.widthPixels(), runOptions.heightPixels())) {
      return perform(options, source, new Run(services, runOptions, plan), Optional.of(window));
    }
  }

  private int perform(OutputOptions options, Source source, Run run, Optional<Window> window) {
    host.signals()
        .watch(
            () -> {
              run.quit();
              host.quit();
            });
    try {
      return playToEnd(options, source, run, window);
    } finally {
      host.signals().saving();
      source.record().ifPresent(file -> run.recorder().write(run.engine().takes(), file));
    }
  }

  private int playToEnd(OutputOptions options, Source source, Run run, Optional<Window> window) {
    try (run) {
      if (source.playback().isPresent()) {
        run.navigation().openReplay(source.fromTick());
      } else if (source.online().orElse(null) instanceof OnlineRequest.Host hosting) {
        run.online().host(source.start().orElseThrow(), hosting);
      } else if (source.online().orElse(null) instanceof OnlineRequest.Join joining) {
        run.online().join(joining);
      } else {
        source.start().ifPresentOrElse(run::open, run.navigation()::openMenu);
      }
      if (window.isPresent() || source.console().isPresent() || source.online().isPresent()) {
        host.attend(run, window, source.console().orElse(() -> () -> {}));
      } else {
        host.simulate(run, options.validate ? VALIDATED_DRAW_TICKS : 0);
      }
      Optional<Session.Ending> ending = run.online().end();
      Optional<Session.Ending> failure = ending.filter(Session.Ending::failed);
      // A window that closes by itself owes its player the reason.
      (window.isPresent() ? ending : failure)
          .map(Session.Ending::sentence)
          .filter(sentence -> !sentence.isEmpty())
          .ifPresent(services.notices()::warn);
      if (failure.isPresent() && run.engine().inMenu()) {
        return 1;
      }
      if (options.screenshot != null) {
        run.console().screenshot(options.screenshot);
      }
      if (options.json) {
        System.out.println(Result.json(run.result()));
      } else if (options.headless) {
        Result result = run.result();
        String state = Result.json(result.state());
        if (state.length() > MAX_SUMMARY) {
          state = state.substring(0, MAX_SUMMARY) + "... (--json prints it all)";
        }
        System.out.println(result.game() + " after " + result.ticks() + " ticks: " + state);
      }
      return run.engine().halt().isPresent() || failure.isPresent() ? 1 : 0;
    }
  }
}
