package hotplate.codebread;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirGrid;
import hotplate.api.fluid.AirOptions;
import hotplate.api.fluid.AirSource;
import hotplate.api.fluid.AirView;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.Readings;
import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.api.input.PlayerInput;
import hotplate.codebread.content.Library;
import hotplate.codebread.content.Selection;
import hotplate.codebread.content.Source;
import hotplate.codebread.controls.Steering;
import hotplate.codebread.rules.Rules;
import hotplate.codebread.rules.catalog.Setup;
import hotplate.codebread.rules.screen.Best;
import hotplate.codebread.rules.screen.Session;
import hotplate.codebread.rules.ship.Shipyard;
import hotplate.codebread.rules.state.Run;
import hotplate.codebread.save.Snapshots;
import hotplate.codebread.save.Voyage;
import hotplate.codebread.view.GameView;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.TreeMap;

/**
 * Reads, plays, saves and restores a few moments of the drill, and keeps nothing. The manifest
 * names it, and the host runs it on another thread before it swaps this bundle in, so that Java
 * links this code outside the pause.
 */
public final class WarmUp implements Runnable {
  private static final List<String> FILES = List.of("tuning", "kitchen", "doughnut", "drill");
  private static final Selection DRILL = new Selection("codebread:drill", "");
  private static final int ROUNDS = 3;
  private static final int TICKS = 120;

  @Override
  public void run() {
    List<Source> sources = FILES.stream().map(WarmUp::source).toList();
    for (int round = 0; round < ROUNDS; round++) {
      var library = new Library(sources);
      Setup setup = library.setup(DRILL);
      GameView.rehearse(setup);
      Run run = Shipyard.launch(setup, new NoAir(), round, 1, 3);
      for (int tick = 0; tick < TICKS * (round + 1); tick++) {
        Rules.tick(
            run, List.of(Steering.commands(PlayerInput.NONE, run.world().crew.get(0))), List.of());
      }
      var snapshots = new Snapshots(new StateCodec());
      Snapshot snapshot =
          snapshots.during(
              new Session(), new Voyage(DRILL, library.sourcesOf(DRILL), 0, Best.NONE), run);
      var unused =
          Report.of(
              snapshots.session(snapshot),
              new Run(
                  library.setup(snapshots.voyage(snapshot).selection()),
                  snapshots.world(snapshot),
                  run.air()));
    }
  }

  private static Source source(String stem) {
    try (InputStream file =
        requireNonNull(
            WarmUp.class.getResourceAsStream("/pack/codebread/" + stem + ".toml"), stem)) {
      return new Source(
          stem, Source.BASE, stem, stem, new String(file.readAllBytes(), UTF_8), List.of());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Takes every call and reads nothing back, for solvers belong to the frame thread. */
  private static final class NoAir implements AirSource, Air {
    @Override
    public Air open(AirGrid start, AirOptions options) {
      return this;
    }

    @Override
    public Air restore(byte[] snapshot, AirOptions options) {
      return this;
    }

    @Override
    public void setCell(int x, int y, Cell cell) {}

    @Override
    public void add(Disc where, double oxygen, double carbonDioxide) {}

    @Override
    public void probe(int id, Disc where) {}

    @Override
    public boolean syncsNext() {
      return true;
    }

    @Override
    public void step() {}

    @Override
    public Readings readings() {
      return new Readings(0, 0, 0, 0, 0, new TreeMap<>());
    }

    @Override
    public AirView view() {
      throw new UnsupportedOperationException("a rehearsal draws nothing");
    }

    @Override
    public byte[] snapshot() {
      return new byte[0];
    }

    @Override
    public void close() {}
  }
}
