package hotplate.host.drive;

import hotplate.api.game.Launch;
import hotplate.api.host.BundleInfo;
import hotplate.api.problem.ProblemException;
import hotplate.api.render.Picture;
import hotplate.host.bundle.Installation;
import hotplate.host.offscreen.Offscreen;
import hotplate.host.offscreen.OffscreenRun;
import hotplate.host.offscreen.OffscreenSession;
import hotplate.host.run.GameStart;
import hotplate.host.run.HostServices;
import hotplate.host.run.Overlay;
import hotplate.host.run.RunOptions;
import hotplate.host.run.SwapRecord;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.osgi.framework.Bundle;

/** The {@link Offscreen} service. */
record OffscreenRuns(HostServices services, SignalGuard signals) implements Offscreen {
  @Override
  public List<Bundle> gameBundles() {
    return services.games().playable().stream()
        .map(game -> services.installation().find(game.bundle()).orElseThrow().bundle())
        .toList();
  }

  @Override
  public List<String> swappable() {
    Installation installation = services.installation();
    return installation.running().stream().filter(name -> !installation.isResident(name)).toList();
  }

  @Override
  public Path jarOf(String bundle) {
    return services.installation().named(bundle).jar().copy();
  }

  @Override
  public Path scratch() {
    return services.scratch();
  }

  @Override
  public OffscreenRun start(
      Launch launch,
      String fluid,
      List<String> script,
      int widthPixels,
      int heightPixels,
      boolean pictures) {
    return start(
        launch,
        script,
        new RunOptions(
            true, widthPixels, heightPixels, fluid, pictures, RunOptions.Storing.NOTHING));
  }

  private OffscreenRun start(Launch launch, List<String> script, RunOptions options) {
    signals.watch();
    var run =
        new Run(
            services,
            options,
            new Run.Plan(
                Script.parse("the script", String.join("\n", script)),
                OptionalLong.empty(),
                Optional.empty(),
                false));
    try {
      run.open(GameStart.anew(launch));
    } catch (ProblemException e) {
      run.close();
      throw e;
    }
    return new Driven(
        run, services, signals, (int) (Overlay.CAPTION_SHARE * options.heightPixels()));
  }

  @Override
  public OffscreenRun startWithTimeline(Launch launch, String fluid) {
    return start(
        launch,
        List.of(),
        new RunOptions(true, 0, 0, fluid, false, RunOptions.Storing.NOTHING, true));
  }

  @Override
  public OffscreenSession host(Launch launch, String fluid) {
    return new LoopbackSession(services, launch, fluid);
  }

  private record Driven(Run run, HostServices services, SignalGuard signals, int captionPixels)
      implements OffscreenRun {
    @Override
    public String title() {
      return run.engine().title();
    }

    @Override
    public long ticks() {
      return run.ticks();
    }

    @Override
    public void playTo(long tick) {
      for (run.betweenTicks(); run.ticks() < tick; run.betweenTicks()) {
        stopIfSignalled();
        run.advance();
        if (run.engine().halt().isPresent()) {
          throw new ProblemException("the game has halted", "see above");
        }
      }
    }

    @Override
    public Swap swap(Path jar) {
      stopIfSignalled();
      SwapRecord record =
          run.swapper().prepare(jar, BundleInfo.Source.SWAPPED, Optional.empty()).get();
      return new Swap(record.bundle(), record.version(), record.outcome().words(), record.ms());
    }

    @Override
    public Timing swapLive(Path jar, boolean everyFrame) {
      stopIfSignalled();
      return new TimedSwap(run, services.installation()).measure(jar, everyFrame);
    }

    @Override
    public void useFluid(String name) {
      run.engine().useFluid(name);
    }

    @Override
    public String command(String... words) {
      stopIfSignalled();
      return run.console().prepare(ConsoleCommand.of(List.of(words))).get();
    }

    @Override
    public void clearNotices() {
      services.notices().clear();
    }

    @Override
    public Picture capture() {
      stopIfSignalled();
      return run.engine().pictures().capture();
    }

    @Override
    public Picture capture(String caption) {
      Overlay overlay = run.engine().pictures().overlay();
      overlay.caption(caption);
      Picture picture = capture();
      overlay.caption("");
      return picture;
    }

    @Override
    public String digest() {
      return run.result().digest();
    }

    /** Ends the command that drives this run, which closes it and the GPU on its way out. */
    private void stopIfSignalled() {
      if (signals.wasSignalled()) {
        throw new ProblemException("stopped by a signal", "");
      }
    }

    @Override
    public void close() {
      run.close();
    }
  }
}
