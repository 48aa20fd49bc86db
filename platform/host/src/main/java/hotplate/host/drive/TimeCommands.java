package hotplate.host.drive;

import hotplate.api.game.Game;
import hotplate.api.problem.ProblemException;
import hotplate.host.time.Loop;
import hotplate.host.time.Playhead;
import hotplate.host.time.StateTree;
import hotplate.host.time.TimeControl;
import hotplate.host.time.Times;
import java.util.Optional;

/** The console's commands of time. Each is for the frame thread, and returns its answer. */
final class TimeCommands {
  private static final long MOST_STEPS = 3600L * Game.TICKS_PER_SECOND;

  private final Run run;

  TimeCommands(Run run) {
    this.run = run;
  }

  /**
   * Refuses arguments that are wrong whatever the game does.
   *
   * @throws ProblemException if these are
   */
  static void check(ConsoleCommand command) {
    switch (command.verb()) {
      case REWIND, SEEK -> ticks(command);
      case LOOP -> {
        if (!isOff(command)) {
          ticks(command);
        }
      }
      case STEP -> steps(command);
      case SPEED -> factor(command);
      default -> {}
    }
  }

  String carryOut(ConsoleCommand command) {
    TimeControl time = run.time();
    return switch (command.verb()) {
      case INSPECT ->
          StateTree.require(
                  StateTree.of(time.requireSnapshot()),
                  command.arguments().isEmpty() ? "" : command.argument(0))
              .toString();
      case WHEN -> time.when(command.argument(0)).text();
      case RECORD -> run.recorder().record(Optional.of(command.path(0)));
      default -> steerClock(command, time);
    };
  }

  private String steerClock(ConsoleCommand command, TimeControl time) {
    if (run.online().session().isPresent()) {
      throw new ProblemException(
          "nothing stops the clock in an online session",
          "keep it with 'record FILE', and go through the replay");
    }
    Playhead playhead = time.playhead();
    long before = playhead.tick();
    switch (command.verb()) {
      case PAUSE -> time.pause();
      case RESUME -> time.resume();
      case STEP -> run.step(steps(command));
      case REWIND -> time.rewind(ticks(command));
      case SEEK -> time.seek(ticks(command));
      case SPEED -> time.speed(factor(command));
      case LOOP -> {
        if (isOff(command)) {
          time.endLoop();
        } else {
          // A new length is counted from the end of the loop that there is.
          long end = time.loop().map(Loop::toTick).orElse(playhead.loopEndTick());
          time.loop(Math.max(playhead.firstTick(), end - ticks(command)), end);
        }
      }
      default -> throw new IllegalArgumentException(command.verb() + " is no command of time");
    }
    if (!playhead.exists()) {
      return "";
    }
    String where = Times.tickAndSeconds(playhead.tick());
    boolean stoppedShort =
        command.verb() == Verb.REWIND && before - playhead.tick() < ticks(command);
    return (time.mode() == TimeControl.Mode.PAUSED
            ? "Paused at " + where
            : time.loop()
                .map(
                    loop ->
                        "Looping from "
                            + Times.seconds(loop.fromTick())
                            + " to "
                            + Times.seconds(loop.toTick()))
                .orElse("Playing from " + where))
        + (stoppedShort ? ", where the history begins." : ".");
  }

  private static boolean isOff(ConsoleCommand command) {
    return command.argument(0).equalsIgnoreCase("off");
  }

  private static long ticks(ConsoleCommand command) {
    return Times.parse(command.argument(0).replaceFirst("\\h*[sS]$", ""))
        .orElseThrow(
            () ->
                new ProblemException(
                    "'" + command.argument(0) + "' is not a number of seconds",
                    "write it like 2.5"));
  }

  private static long steps(ConsoleCommand command) {
    String typed = command.arguments().isEmpty() ? "1" : command.argument(0);
    if (!typed.matches("\\d{1,6}") || Long.parseLong(typed) > MOST_STEPS) {
      throw new ProblemException(
          "'" + typed + "' is not a number of ticks to play",
          "choose from 0 to " + MOST_STEPS + "; 'seek' goes back");
    }
    return Long.parseLong(typed);
  }

  private static double factor(ConsoleCommand command) {
    String typed = command.argument(0).replace(',', '.');
    double factor = typed.matches("\\d*\\.?\\d+") ? Double.parseDouble(typed) : 0;
    if (factor < TimeControl.SLOWEST || factor > TimeControl.FASTEST) {
      throw new ProblemException(
          "'" + command.argument(0) + "' is not a speed",
          "choose from " + TimeControl.SLOWEST + " to " + Math.round(TimeControl.FASTEST));
    }
    return factor;
  }
}
