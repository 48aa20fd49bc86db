package hotplate.bench.rules;

import hotplate.api.content.Content;
import hotplate.api.fluid.FluidProvider;
import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Input;
import hotplate.api.problem.ProblemException;
import hotplate.bench.Services;
import hotplate.bench.report.Report;
import hotplate.bench.report.Samples;
import java.util.ArrayList;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Times Code Bread with four crewmates, leaving out the air's solver. */
@Command(
    name = "rules",
    description = {
      "Times Code Bread for a crew of four, without the air.",
      "A tick with the usual objects, and with ten times as many; a restore and ten ticks."
    })
public final class RulesBenchmark implements Runnable {
  private static final String GAME = "codebread";
  private static final int CREW = 4;

  /** How far a rollback in online play typically goes back. */
  private static final int TICKS_AFTER_RESTORE = 10;

  private final Services services;
  @Mixin private final Report report;

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description = "Game time in each run (default: ${DEFAULT-VALUE}).")
  int seconds = 90;

  public RulesBenchmark(Services services, Report report) {
    this.services = services;
    this.report = report;
  }

  @Override
  public void run() {
    if (seconds < 1) {
      throw new ProblemException("--seconds is " + seconds, "give 1 or more");
    }
    var clock = new AirClock(services.all(FluidProvider.class));
    // The first run of each kind is for the JIT compiler.
    ticks("rules", 1, clock);
    report.print(ticks("rules", 1, clock));
    report.print(ticks("rules x10", 10, clock));
    restores(clock);
    report.print(restores(clock));
  }

  private RulesTiming ticks(String name, int crowding, AirClock clock) {
    try (Game game = provider().start(context(crowding, clock))) {
      int objects = objects(game);
      var millis = new ArrayList<Double>();
      while (goesOn(game, millis.size())) {
        millis.add(clock.millisWithoutAir(() -> game.tick(Input.NONE)));
      }
      return new RulesTiming(name, objects, "a tick", Samples.of(millis, each -> each));
    }
  }

  /** Plays the shift in stretches, each in a game restored from the end of the one before. */
  private RulesTiming restores(AirClock clock) {
    GameProvider provider = provider();
    GameContext context = context(1, clock);
    Game[] game = {provider.start(context)};
    try {
      int objects = objects(game[0]);
      var millis = new ArrayList<Double>();
      while (goesOn(game[0], (long) millis.size() * TICKS_AFTER_RESTORE)) {
        Snapshot snapshot = game[0].snapshot();
        millis.add(
            clock.millisWithoutAir(
                () -> {
                  Game before = game[0];
                  game[0] = provider.restore(context, snapshot);
                  before.close();
                  for (int tick = 0; tick < TICKS_AFTER_RESTORE; tick++) {
                    game[0].tick(Input.NONE);
                  }
                }));
      }
      return new RulesTiming(
          "restore", objects, "with ten ticks", Samples.of(millis, each -> each));
    } finally {
      game[0].close();
    }
  }

  private boolean goesOn(Game game, long ticks) {
    return !game.finished() && ticks < (long) seconds * Game.TICKS_PER_SECOND;
  }

  private GameProvider provider() {
    return services.all(GameProvider.class).stream()
        .filter(each -> each.info().id().equals(GAME))
        .findFirst()
        .orElseThrow(
            () -> new ProblemException("Code Bread is not running", "see 'hotplate bundles'"));
  }

  private GameContext context(int crowding, AirClock clock) {
    var options = Map.of("shift", "codebread:rush-hour", "crowding", String.valueOf(crowding));
    return new SilentContext(
        new Launch(GAME, options, 0, CREW, 1), services.require(Content.class), clock);
  }

  private static int objects(Game game) {
    if (game.state().get("objects") instanceof Integer count) {
      return count;
    }
    throw new ProblemException(
        "the running Code Bread does not take the launch option 'crowding'",
        "run 'hotplate bundles reset' to time the built-in one");
  }
}
