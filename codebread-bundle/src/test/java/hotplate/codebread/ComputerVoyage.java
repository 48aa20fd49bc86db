package hotplate.codebread;

import hotplate.api.fluid.AirSource;
import hotplate.api.game.StateCodec;
import hotplate.codebread.extension.ShipSystem;
import hotplate.codebread.rules.Rules;
import hotplate.codebread.rules.ship.ShiftFactory;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import hotplate.codebread.rules.voyage.Captain;
import hotplate.codebread.rules.voyage.Decisions;
import hotplate.codebread.rules.voyage.LegContent;
import hotplate.codebread.rules.voyage.Legs;
import hotplate.codebread.rules.voyage.Voyage;
import hotplate.codebread.rules.voyage.VoyageState;
import hotplate.codebread.rules.voyage.VoyageState.Stage;
import hotplate.codebread.rules.voyage.VoyageSystem;
import hotplate.codebread.rules.voyage.catalog.VoyageContent;
import java.util.List;

/** A voyage that crewmates fly by the rules alone, with no screens. */
final class ComputerVoyage implements AutoCloseable {
  private static final StateCodec CODEC = StateCodec.withoutNulls();

  final Voyage voyage;
  ShiftState shift;

  /** Whether its captain may buy upgrades, beside air and repairs. */
  boolean shops = true;

  ComputerVoyage(VoyageContent content, long seed, int crew, AirSource air) {
    voyage = new Voyage(content, new VoyageState());
    voyage.state().seed = seed;
    shift = Legs.start(voyage, ShiftFactory.launch(content.base(), air, seed, 0, crew));
  }

  /** A copy of one that is at a dock, in {@link RoomByRoomAir}. */
  ComputerVoyage(ComputerVoyage other) {
    voyage =
        new Voyage(
            other.voyage.content(), CODEC.read(CODEC.write(other.state()), VoyageState.class));
    World world = CODEC.read(CODEC.write(other.shift.world()), World.class);
    shift =
        new ShiftState(LegContent.of(voyage), world, ((RoomByRoomAir) other.shift.air()).copy());
  }

  VoyageState state() {
    return voyage.state();
  }

  /** Flies until the shop after so many legs has opened, or the voyage is over. */
  ComputerVoyage fly(int legs) {
    while (state().stage != Stage.ENDING
        && !(state().stage == Stage.SHOP && state().path.size() >= legs)) {
      if (state().stage == Stage.LEG) {
        flyLeg();
      } else {
        if (!shops) {
          state().offers.clear();
        }
        shift = Decisions.apply(voyage, shift, Captain.decide(voyage, shift));
      }
    }
    return this;
  }

  ComputerVoyage flyToTheEnd() {
    return fly(Integer.MAX_VALUE);
  }

  @Override
  public void close() {
    shift.air().close();
  }

  private void flyLeg() {
    List<ShipSystem> systems = List.of(new VoyageSystem(voyage, shift));
    Rules.refresh(shift);
    while (shift.world().outcome == World.Outcome.PLAYING) {
      shift.events().clear();
      Rules.tick(shift, List.of(), systems);
    }
    Legs.end(voyage, shift);
  }
}
