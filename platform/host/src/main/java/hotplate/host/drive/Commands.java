package hotplate.host.drive;

import hotplate.api.fluid.FluidProvider;
import hotplate.api.game.Launch;
import hotplate.api.host.BundleInfo;
import hotplate.api.online.Participant;
import hotplate.api.online.Status;
import hotplate.api.problem.ProblemException;
import hotplate.api.render.Picture;
import hotplate.api.storage.AtomicFiles;
import hotplate.api.words.Text;
import hotplate.host.bundle.Jar;
import hotplate.host.online.HostSession;
import hotplate.host.run.Engine;
import hotplate.host.run.GameStart;
import hotplate.host.run.HostServices;
import hotplate.host.run.SwapRecord;
import hotplate.host.store.FileProblems;
import hotplate.host.store.Save;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Carries out console commands on a run. */
public final class Commands {
  private final HostServices services;
  private final Run run;
  private final ScriptedInput scripted;
  private final boolean headless;

  Commands(HostServices services, Run run, ScriptedInput scripted, boolean headless) {
    this.services = services;
    this.run = run;
    this.scripted = scripted;
    this.headless = headless;
  }

  /**
   * Does the slow part of a command, on any thread.
   *
   * @return the rest, for the frame thread between two ticks; it gives the answer, or throws a
   *     {@link ProblemException}
   */
  public Supplier<String> prepare(ConsoleCommand command) {
    Engine engine = run.engine();
    return switch (command.verb()) {
      case TAP, PRESS, RELEASE, POINT, CLICK, TYPE ->
          done(() -> scripted.apply(command, engine.deviceControls()));
      case SWAP ->
          announced(
              run.swapper().prepare(command.path(0), BundleInfo.Source.SWAPPED, Optional.empty()));
      case UPDATE -> update(command);
      case RERUN -> this::rerun;
      case STOP -> () -> run.swapper().stop(command.argument(0));
      case START -> () -> run.swapper().start(command.argument(0));
      case BUNDLES -> () -> table(services.installation().list());
      case FLUID -> done(() -> engine.useFluid(fluidNamed(services, command.argument(0))));
      case SAVE -> () -> save(command.argument(0));
      case LOAD -> () -> load(command.argument(0));
      case SCREENSHOT -> () -> screenshot(command.path(0));
      case PICTURE -> () -> write(command.path(0), engine.pictures().captureWorld());
      case STATE -> () -> Result.json(run.result());
      case USAGE -> () -> Result.json(Usage.measure(services));
      case PLAY ->
          done(
              () ->
                  run.open(
                      GameStart.anew(
                          Launch.of(
                              services.games().require(command.argument(0)).info().id(),
                              Map.of()))));
      case PAUSE, RESUME, STEP, SPEED, REWIND, SEEK, INSPECT, WHEN, LOOP, RECORD ->
          () -> new TimeCommands(run).carryOut(command);
      case OVERLAY -> done(engine.pictures().overlay()::togglePanel);
      case GUESTS -> this::guests;
      case REMOVE -> () -> remove(command.argument(0));
      case QUIT -> done(run::quit);
    };
  }

  private static Supplier<String> done(Runnable work) {
    return () -> {
      work.run();
      return "";
    };
  }

  private Supplier<String> update(ConsoleCommand command) {
    Jar now = services.installation().named(command.argument(0)).jar();
    boolean named = command.arguments().size() > 1;
    // The user's folder may now hold a jar that nobody has agreed to; its watcher sees to that.
    if (!named && now.source() == BundleInfo.Source.USER) {
      throw new ProblemException(
          now.name() + " follows its jar in your bundles folder by itself",
          "name a file to swap in another");
    }
    return announced(
        run.swapper()
            .prepare(
                named ? command.path(1) : now.origin(),
                named ? BundleInfo.Source.SWAPPED : now.source(),
                Optional.of(now.name())));
  }

  private Supplier<String> announced(Supplier<SwapRecord> swap) {
    return () -> {
      SwapRecord record = swap.get();
      // A headless picture should be the same with and without swaps.
      if (record.outcome() == SwapRecord.Outcome.SWAPPED && !headless) {
        services.notices().tell(record.sentence());
      }
      return record.sentence();
    };
  }

  String rerun() {
    return announced(run.swapper()::rerun).get();
  }

  String save(String name) {
    Engine engine = run.engine();
    if (engine.inMenu()) {
      throw new ProblemException(
          Text.mark("the menu cannot be saved"), Text.mark("start a game first"));
    }
    services
        .saves()
        .write(
            name,
            engine
                .save()
                .orElseThrow(
                    () ->
                        new ProblemException(
                            Text.mark("the game cannot be saved while it is halted"),
                            Text.mark("let it go on first"))));
    return Text.format("Saved as {0}.", name);
  }

  private List<Participant> participants() {
    return run.online().status() instanceof Status.InSession session
        ? session.participants()
        : List.of();
  }

  private String guests() {
    // Seats count from 1 for people, as in a script and in the result.
    return Result.json(
        participants().stream()
            .map(
                each ->
                    new Participant(
                        each.id(),
                        each.name(),
                        each.seats().stream().map(seat -> seat + 1).toList(),
                        each.pingMillis(),
                        each.link(),
                        each.local()))
            .toList());
  }

  private String remove(String name) {
    HostSession host =
        run.online()
            .hosting()
            .orElseThrow(() -> new ProblemException("only a host has guests to remove", ""));
    Participant guest =
        participants().stream()
            .filter(each -> !each.local() && each.name().equalsIgnoreCase(name))
            .findFirst()
            .orElseThrow(
                () ->
                    new ProblemException(
                        "no guest is called '" + name + "'", "the command 'guests' lists them"));
    host.remove(guest.id());
    return "Removed " + guest.name() + "; the invite has changed.";
  }

  String load(String name) {
    if (run.online().joined().isPresent()) {
      throw new ProblemException(
          Text.mark("only the host can load a save"), Text.mark("leave the game first"));
    }
    Save save = services.saves().read(run.engine().launch().game(), name);
    run.open(GameStart.from(save));
    return Text.format("Loaded {0}.", name);
  }

  public String screenshot(Path file) {
    return write(file, run.engine().pictures().capture());
  }

  private static String write(Path file, Picture picture) {
    try {
      AtomicFiles.write(file, picture.png());
    } catch (IOException e) {
      throw FileProblems.unwritable(file, e);
    }
    return Text.format("Wrote {0}.", file);
  }

  /** The provider's name that a user typed, checked against those that are running. */
  public static String fluidNamed(HostServices services, String typed) {
    List<String> names =
        services.registry().all(FluidProvider.class).values().stream()
            .map(FluidProvider::name)
            .sorted()
            .toList();
    return names.stream()
        .filter(typed::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(
            () ->
                new ProblemException(
                    "no running solver is called '" + typed + "'",
                    "choose from " + String.join(", ", names)));
  }

  /** The bundles, a line each. */
  public static String table(List<BundleInfo> bundles) {
    return bundles.stream()
        .map(
            bundle ->
                String.format(
                            "%-30s %-20s %-9s %s",
                            bundle.name(),
                            bundle.version(),
                            bundle.state(),
                            switch (bundle.source()) {
                              case BUILT_IN -> "";
                              case USER -> "yours: " + bundle.file();
                              case SWAPPED -> "for this run: " + bundle.file();
                            })
                        .stripTrailing()
                    + (bundle.trouble().isEmpty() ? "" : "\n    " + bundle.trouble()))
        .collect(Collectors.joining("\n"));
  }
}
