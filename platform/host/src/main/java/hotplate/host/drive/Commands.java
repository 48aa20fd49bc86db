package hotplate.host.drive;

import hotplate.api.fluid.FluidProvider;
import hotplate.api.game.Launch;
import hotplate.api.host.BundleInfo;
import hotplate.api.input.Controls;
import hotplate.api.problem.ProblemException;
import hotplate.api.storage.AtomicFiles;
import hotplate.host.bundle.Failures;
import hotplate.host.bundle.Jar;
import hotplate.host.run.Engine;
import hotplate.host.run.Residents;
import hotplate.host.run.SwapRecord;
import hotplate.host.store.Save;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Carries out console commands on a run. */
public final class Commands {
  private final Residents residents;
  private final Run run;
  private final Puppet puppet;
  private final boolean headless;

  Commands(Residents residents, Run run, Puppet puppet, boolean headless) {
    this.residents = residents;
    this.run = run;
    this.puppet = puppet;
    this.headless = headless;
  }

  /**
   * Does the slow part of a command, on any thread.
   *
   * @return the rest, for the frame thread between two ticks; it gives the answer, or throws a
   *     {@link ProblemException}
   */
  public Supplier<String> prepare(Order order) {
    Engine engine = run.engine();
    return switch (order.verb()) {
      case TAP, PRESS, RELEASE ->
          done(
              () ->
                  puppet.obey(
                      order,
                      residents
                          .games()
                          .find(engine.launch().game())
                          .map(entry -> entry.info().controls())
                          .orElse(Controls.standard(Controls.MAX_PLAYERS))));
      case SWAP ->
          announced(
              run.swapper().prepare(order.path(0), BundleInfo.Source.SWAPPED, Optional.empty()));
      case UPDATE -> update(order);
      case STOP -> () -> run.swapper().stop(order.argument(0));
      case START -> () -> run.swapper().start(order.argument(0));
      case BUNDLES -> () -> table(residents.installation().list());
      case FLUID -> done(() -> engine.useFluid(fluidNamed(residents, order.argument(0))));
      case SAVE -> () -> save(order.argument(0));
      case LOAD -> () -> load(order.argument(0));
      case SCREENSHOT -> () -> screenshot(order.path(0));
      case STATE -> () -> Result.json(run.result());
      case USAGE -> () -> Result.json(Usage.measure(residents));
      case PLAY ->
          done(
              () ->
                  run.open(
                      Launch.of(residents.games().require(order.argument(0)).info().id(), Map.of()),
                      Optional.empty()));
      case OVERLAY -> done(engine.pictures().overlay()::togglePanel);
      case QUIT -> done(run::quit);
    };
  }

  private static Supplier<String> done(Runnable work) {
    return () -> {
      work.run();
      return "";
    };
  }

  private Supplier<String> update(Order order) {
    Jar now = residents.installation().named(order.argument(0)).jar();
    boolean named = order.arguments().size() > 1;
    // The user's folder may now hold a jar that nobody has agreed to; its watcher sees to that.
    if (!named && now.source() == BundleInfo.Source.USER) {
      throw new ProblemException(
          now.name() + " follows its jar in your bundles folder by itself",
          "name a file to swap in another");
    }
    return announced(
        run.swapper()
            .prepare(
                named ? order.path(1) : now.origin(),
                named ? BundleInfo.Source.SWAPPED : now.source(),
                Optional.of(now.name())));
  }

  private Supplier<String> announced(Supplier<SwapRecord> swap) {
    return () -> {
      SwapRecord record = swap.get();
      // A headless picture should be the same with and without swaps.
      if (record.outcome() == SwapRecord.Outcome.SWAPPED && !headless) {
        residents.notices().tell(record.sentence());
      }
      return record.sentence();
    };
  }

  String save(String name) {
    Engine engine = run.engine();
    if (engine.inMenu()) {
      throw new ProblemException("the menu cannot be saved", "start a game first");
    }
    residents
        .saves()
        .write(
            name,
            engine
                .ask(
                    game ->
                        new Save(engine.launch(), game.caption(), Instant.now(), game.snapshot()))
                .orElseThrow(
                    () ->
                        new ProblemException(
                            "the game cannot be saved while it is halted", "let it go on first")));
    return "Saved as " + name + ".";
  }

  String load(String name) {
    Save save = residents.saves().read(run.engine().launch().game(), name);
    run.open(save.launch(), Optional.of(save.snapshot()));
    return "Loaded " + name + ".";
  }

  public String screenshot(Path file) {
    try {
      AtomicFiles.write(file, run.engine().pictures().capture().png());
    } catch (IOException e) {
      throw Failures.unwritable(file, e);
    }
    return "Wrote " + file + ".";
  }

  /** The provider's name that a user typed, checked against those that are running. */
  public static String fluidNamed(Residents residents, String typed) {
    List<String> names =
        residents.registry().all(FluidProvider.class).values().stream()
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
