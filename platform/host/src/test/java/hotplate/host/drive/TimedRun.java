package hotplate.host.drive;

import hotplate.host.BareHost;
import hotplate.host.Tally;
import hotplate.host.run.GameStart;
import hotplate.host.run.HostServices;
import hotplate.host.run.RunOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.osgi.framework.BundleException;

/** A run of {@link Tally} under the timeline's limits, which a test ticks and gives commands. */
final class TimedRun implements AutoCloseable {
  final Tally tally = new Tally();
  final Run run;
  final HostServices services;
  private final BareHost bare;

  TimedRun(Path home, boolean timeline) throws BundleException {
    bare = new BareHost(home);
    bare.addGame(tally);
    services = bare.host().services();
    run =
        new Run(
            services,
            new RunOptions(true, 8, 8, "", false, RunOptions.Storing.PROGRESS, timeline),
            new Run.Plan(Script.NONE, OptionalLong.empty(), Optional.empty(), true));
    run.open(GameStart.anew(Tally.LAUNCH));
  }

  /** Carries out commands, and returns the last one's answer. */
  String say(String... lines) {
    String answer = "";
    for (String line : lines) {
      answer = run.console().prepare(ConsoleCommand.of(List.of(line.split(" ", 3)))).get();
    }
    return answer;
  }

  /** Lets the clock run for some ticks. */
  void pass(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      run.advance();
      run.betweenTicks();
    }
  }

  /** Plays two seconds, with presses in ticks 31 and 91. */
  void playTwoSeconds() {
    for (int second = 0; second < 2; second++) {
      pass(30);
      say("tap 1 use");
      pass(30);
    }
  }

  String digest() {
    return run.result().digest();
  }

  long tick() {
    return run.time().playhead().tick();
  }

  @Override
  public void close() throws BundleException {
    try (bare) {
      run.close();
    }
  }
}
