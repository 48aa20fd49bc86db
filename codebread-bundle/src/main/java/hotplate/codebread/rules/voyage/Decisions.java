package hotplate.codebread.rules.voyage;

import static hotplate.codebread.rules.voyage.VoyageCommand.Plain.BACK_TO_SHOP;
import static hotplate.codebread.rules.voyage.VoyageCommand.Plain.CONTINUE;
import static hotplate.codebread.rules.voyage.VoyageCommand.Plain.FILL_TANK;
import static hotplate.codebread.rules.voyage.VoyageCommand.Plain.GIVE_UP;
import static hotplate.codebread.rules.voyage.VoyageCommand.Plain.KEEP_GOING;
import static hotplate.codebread.rules.voyage.VoyageCommand.Plain.MOVE_FURNITURE;
import static hotplate.codebread.rules.voyage.VoyageCommand.Plain.REPAIR;
import static java.util.Objects.requireNonNull;

import hotplate.api.words.Text;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.voyage.VoyageState.Stage;
import hotplate.codebread.rules.voyage.catalog.Encounter;
import hotplate.codebread.rules.voyage.catalog.Upgrade;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What the crew can decide at each stage between legs, and what each decision does. */
public final class Decisions {
  /** The shop always shows this many upgrades, of which some may be sold out. */
  public static final int SHELVES = 3;

  private Decisions() {}

  /** The commands that the stage shows, in order. Moving furniture has tiles in their place. */
  public static List<VoyageCommand> shown(Voyage voyage) {
    VoyageState state = voyage.state();
    if (state.givingUp) {
      return List.of(KEEP_GOING, GIVE_UP);
    }
    var shown = new ArrayList<VoyageCommand>();
    switch (state.stage) {
      case REPORT, EVENT_RESULT -> shown.add(CONTINUE);
      case EVENT -> {
        int answers = voyage.encounter().map(encounter -> encounter.answers().size()).orElse(0);
        IntStream.range(0, answers).forEach(i -> shown.add(new VoyageCommand.Answer(i)));
        if (answers == 0) {
          shown.add(CONTINUE);
        }
      }
      case SHOP -> {
        IntStream.range(0, SHELVES).forEach(i -> shown.add(new VoyageCommand.Buy(i)));
        shown.addAll(List.of(FILL_TANK, REPAIR, CONTINUE));
      }
      case CHART -> {
        voyage.ways().forEach(row -> shown.add(new VoyageCommand.Depart(row)));
        shown.add(MOVE_FURNITURE);
        if (!state.path.isEmpty()) {
          shown.add(BACK_TO_SHOP);
        }
      }
      case LEG, FURNITURE, ENDING -> {}
    }
    return shown;
  }

  /** What a command costs this crew. */
  public static int price(Voyage voyage, ShiftState shift, VoyageCommand command) {
    if (command instanceof VoyageCommand.Buy buy && buy.index() < voyage.offers().size()) {
      return Dock.forCrew(shift, voyage.offers().get(buy.index()).price());
    }
    if (command instanceof VoyageCommand.Answer answer) {
      return Dock.forCrew(
          shift, voyage.encounter().orElseThrow().answers().get(answer.index()).price());
    }
    return command == FILL_TANK
        ? Dock.fillPrice(voyage, shift)
        : command == REPAIR ? Dock.repairPrice(voyage, shift) : 0;
  }

  /** Whether a command that is shown, or a touch, can be carried out. */
  public static boolean allows(Voyage voyage, ShiftState shift, VoyageCommand command) {
    if (command instanceof VoyageCommand.Touch touch) {
      Body lifted = shift.body(voyage.state().lifted);
      return lifted == null
          ? Furniture.at(shift, touch.spot()) != null
          : Furniture.refusal(shift, lifted, touch.spot()).equals(Text.EMPTY);
    }
    boolean useless =
        command instanceof VoyageCommand.Buy buy
            ? buy.index() >= voyage.offers().size() || voyage.hasBought()
            : command == FILL_TANK
                ? Dock.isFull(shift) || voyage.state().credits == 0
                : command == REPAIR && Dock.damage(shift) == 0;
    return !useless && price(voyage, shift, command) <= voyage.state().credits;
  }

  /** Carries out a command that is allowed, and gives the shift as it then is. */
  public static ShiftState apply(Voyage voyage, ShiftState shift, VoyageCommand command) {
    VoyageState state = voyage.state();
    int price = price(voyage, shift, command);
    state.credits -= price;
    if (command instanceof VoyageCommand.Depart depart) {
      return Legs.depart(voyage, shift, depart.row());
    }
    if (command instanceof VoyageCommand.Buy buy) {
      return buy(voyage, shift, voyage.offers().get(buy.index()));
    }
    if (command instanceof VoyageCommand.Answer answer) {
      return answer(voyage, shift, answer.index());
    }
    if (command instanceof VoyageCommand.Touch touch) {
      return touch(voyage, shift, touch.spot());
    }
    switch ((VoyageCommand.Plain) command) {
      case CONTINUE -> advance(voyage, shift);
      case REPAIR -> Dock.repair(shift);
      case BACK_TO_SHOP -> state.stage = Stage.SHOP;
      case MOVE_FURNITURE -> state.stage = Stage.FURNITURE;
      case KEEP_GOING -> state.givingUp = false;
      case GIVE_UP -> {
        if (state.stage == Stage.LEG) {
          Legs.end(voyage, shift);
        }
        Legs.finish(state, VoyageState.Outcome.LOST);
      }
      case FILL_TANK -> Dock.fillTank(voyage, shift, price);
    }
    return shift;
  }

  private static void advance(Voyage voyage, ShiftState shift) {
    VoyageState state = voyage.state();
    if (state.stage == Stage.FURNITURE) {
      state.stage =
          state.unpacking ? Stage.SHOP : state.lifted != 0 ? Stage.FURNITURE : Stage.CHART;
      state.lifted = 0;
      state.unpacking = false;
    } else if (state.stage == Stage.SHOP) {
      state.stage = Stage.CHART;
    } else if (state.stage == Stage.REPORT && voyage.encounter().isPresent()) {
      state.stage = Stage.EVENT;
    } else {
      Legs.stockShop(voyage, shift);
      state.stage = Stage.SHOP;
    }
  }

  private static ShiftState buy(Voyage voyage, ShiftState before, Upgrade upgrade) {
    int props = before.world().props.size();
    ShiftState shift = Dock.install(voyage, before, upgrade.id());
    if (shift.world().props.size() > props) {
      voyage.state().lifted = shift.world().props.get(props).id;
      voyage.state().unpacking = true;
      voyage.state().stage = Stage.FURNITURE;
    }
    return shift;
  }

  private static ShiftState answer(Voyage voyage, ShiftState shift, int index) {
    VoyageState state = voyage.state();
    Encounter encounter = voyage.encounter().orElseThrow();
    state.event = encounter.id();
    state.answer = index;
    state.lucky = voyage.dice(Voyage.Lot.EVENT).chance(encounter.answers().get(index).chance());
    state.stage = Stage.EVENT_RESULT;
    Encounter.Result result = voyage.result().orElseThrow();
    state.credits = Math.max(0, state.credits + Dock.forCrew(shift, result.credits()));
    Dock.addToTank(shift, result.tank() * shift.knob(Knob.TANK_CAPACITY));
    result.cargo().forEach(cargo -> Furniture.addCargo(shift, cargo, ""));
    return Dock.install(voyage, shift, result.upgrade());
  }

  private static ShiftState touch(Voyage voyage, ShiftState shift, Spot spot) {
    VoyageState state = voyage.state();
    Body lifted = shift.body(state.lifted);
    if (lifted == null) {
      state.lifted = requireNonNull(Furniture.at(shift, spot)).id;
      return shift;
    }
    advance(voyage, shift);
    return Furniture.move(voyage, shift, lifted, spot);
  }
}
