package hotplate.codebread.save;

import hotplate.api.fluid.Air;
import hotplate.api.input.Controls;
import hotplate.api.problem.ProblemException;
import hotplate.codebread.rules.air.Atmosphere;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Setup;
import hotplate.codebread.rules.catalog.Ship;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.Run;
import hotplate.codebread.rules.state.World;

/**
 * Checks that a world read from a save can be played, so that a damaged one is refused and throws
 * nothing later.
 */
public final class Soundness {
  private Soundness() {}

  /**
   * Binds a saved world to the ship that it was built on.
   *
   * @throws ProblemException if it does not fit; for a null or a wild index in it, whatever that
   *     throws
   */
  public static Run bind(Setup setup, World world, Air air) {
    var run = new Run(setup, world, air);
    if (!fits(run)) {
      throw damaged();
    }
    return run;
  }

  /** The refusal of a save whose reading threw. */
  public static ProblemException damaged(RuntimeException cause) {
    ProblemException damaged = damaged();
    damaged.initCause(cause);
    return damaged;
  }

  private static ProblemException damaged() {
    return new ProblemException("the saved shift does not fit its ship", "load an earlier save");
  }

  private static boolean fits(Run run) {
    World world = run.world();
    Ship ship = run.ship();
    boolean fits =
        world.doors.size() == ship.doorways().size()
            && world.rooms.size() == ship.rooms().size()
            && world.crew.size() <= Controls.MAX_PLAYERS
            && run.air().view().width() >= ship.deck().columns() * Atmosphere.CELLS_PER_TILE
            && run.air().view().height() >= ship.deck().rows() * Atmosphere.CELLS_PER_TILE;
    for (int seat = 0; seat < world.crew.size(); seat++) {
      Person person = world.crew.get(seat);
      fits &=
          person.seat == seat
              && person.player >= Person.COMPUTER
              && person.cursor >= 0
              && person.inventory.selected >= 0;
    }
    for (Breach breach : world.breaches) {
      fits &=
          ship.rooms().get(breach.room).hull().contains(new Room.Hull(breach.wall, breach.inward))
              && breach.cells > 0
              && breach.cells <= Atmosphere.CELLS_PER_TILE;
    }
    for (Body body : run.bodies()) {
      fits &=
          Float.isFinite(body.x + body.y + body.air.density())
              && (run.roomOf(body) != Deck.NONE || (body instanceof Prop && !body.burning()));
    }
    return fits;
  }
}
