package hotplate.codebread;

import hotplate.api.fluid.Air;
import hotplate.api.fluid.AirView;
import hotplate.api.fluid.Cell;
import hotplate.api.fluid.Disc;
import hotplate.api.fluid.Readings;
import hotplate.api.game.Rehearsal;
import hotplate.api.game.Snapshot;
import hotplate.api.scene.Scene;
import hotplate.codebread.rules.Rules;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.screen.ScreenState;
import hotplate.codebread.rules.screen.SeatState;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.save.SaveValidator;
import hotplate.codebread.save.ShiftOrigin;
import hotplate.codebread.save.Snapshots;
import java.util.List;
import java.util.TreeMap;

/** Restores and describes the running shift before a swap, and leaves the caches for the game. */
public final class WarmUp implements Rehearsal {
  /** Enough for Java to compile the code that runs for each thing on the ship. */
  private static final int ROUNDS = 12;

  @Override
  public void rehearse(Snapshot recent, Scene scene) {
    var caches = Caches.empty();
    Snapshots snapshots = caches.snapshots();
    ScreenState screens = snapshots.screenState(recent);
    for (int round = 0; round < ROUNDS && screens.screen != Screen.SELECT; round++) {
      ShiftOrigin origin = snapshots.shiftOrigin(recent);
      ShiftContent content =
          caches.libraryCache().read(origin.sources()).shiftContent(origin.selection());
      ShiftState state = SaveValidator.bind(content, snapshots.world(recent), new NoAir());
      Rules.refresh(state);
      caches.shipSceneCache().rehearse(scene, state);
      var unused = snapshots.during(screens, new SeatState(), List.of(), origin, state);
    }
    caches.leaveForTheGame();
  }

  /** Takes every call and reads nothing back, for solvers belong to the frame thread. */
  private static final class NoAir implements Air {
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
      return new AirView.OnDevice(Integer.MAX_VALUE, Integer.MAX_VALUE, 0, 0, 0);
    }

    @Override
    public byte[] snapshot() {
      return new byte[0];
    }

    @Override
    public void close() {}
  }
}
