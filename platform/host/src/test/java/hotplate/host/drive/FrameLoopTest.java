package hotplate.host.drive;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.GameInfo;
import hotplate.api.game.Launch;
import hotplate.api.input.Controls;
import hotplate.gpu.Window;
import hotplate.host.BareHost;
import hotplate.host.run.GameStart;
import hotplate.host.run.HostServices;
import hotplate.host.run.RunOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.framework.BundleException;

class FrameLoopTest {
  @TempDir Path home;

  @Test
  void aMinimisedGameRestsAndGoesOnWhenItIsBroughtBack() throws BundleException {
    assertThat(play(OptionalLong.empty())).isEqualTo(new Outcome(0, true));
  }

  @Test
  void aRunOfSetLengthKeepsTimeUnseen() throws BundleException {
    assertThat(play(OptionalLong.of(3))).isEqualTo(new Outcome(3, false));
  }

  private record Outcome(long ticksUnseen, boolean rested) {}

  /** Plays three ticks of a game that is never idle. */
  private Outcome play(OptionalLong endTick) throws BundleException {
    try (var bare = new BareHost(home)) {
      bare.addGame(GameInfo.of("counter", "Counter", "", Controls.standard(1)));
      HostServices services = bare.host().services();
      try (var run =
          new Run(
              services,
              new RunOptions(false, 8, 8, "", true, RunOptions.Storing.NOTHING),
              new Run.Plan(Script.NONE, endTick, Optional.empty(), true))) {
        run.open(GameStart.anew(Launch.of("counter", Map.of())));
        var window = new MinimisedUntilRest(run);
        new FrameLoop(services, run, Optional.of(window)).play(() -> {});
        assertThat(run.ticks()).isGreaterThanOrEqualTo(3);
        return new Outcome(window.ticksUnseen, window.rested);
      }
    }
  }

  /** It is brought back once the loop asks for a long wait. It never really waits. */
  private static final class MinimisedUntilRest implements Window {
    private final Run run;
    long ticksUnseen;
    boolean rested;

    MinimisedUntilRest(Run run) {
      this.run = run;
    }

    @Override
    public boolean pump(double waitSeconds) {
      if (!rested) {
        ticksUnseen = run.ticks();
        rested = waitSeconds > 0.2;
      }
      return rested;
    }

    @Override
    public boolean minimised() {
      return !rested;
    }

    @Override
    public boolean closeRequested() {
      return run.ticks() >= 3;
    }

    @Override
    public boolean focused() {
      return rested;
    }

    @Override
    public long surface() {
      return 0;
    }

    @Override
    public int widthPixels() {
      return 8;
    }

    @Override
    public int heightPixels() {
      return 8;
    }

    @Override
    public int refreshHertz() {
      return 60;
    }

    @Override
    public List<Path> takeDroppedFiles() {
      return List.of();
    }

    @Override
    public void wake() {}

    @Override
    public void setTitle(String title) {}

    @Override
    public void close() {}
  }
}
