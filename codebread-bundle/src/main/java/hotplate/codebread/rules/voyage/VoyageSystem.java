package hotplate.codebread.rules.voyage;

import hotplate.api.game.Game;
import hotplate.api.words.Text;
import hotplate.codebread.extension.Aboard;
import hotplate.codebread.extension.ShipSystem;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.catalog.Tuning;
import hotplate.codebread.rules.state.AirSample;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.voyage.catalog.Modifier;
import hotplate.codebread.rules.voyage.catalog.Trigger;
import java.util.List;

/** The voyage's part of a leg's tick: patches leak, and the triggers of routes and upgrades act. */
public final class VoyageSystem implements ShipSystem {
  /** Among the triggers' uses, marks that the crew has been told of patches in this leg. */
  private static final String PATCH_HINT = "patch hint";

  private final Voyage voyage;
  private final ShiftState shift;

  public VoyageSystem(Voyage voyage, ShiftState shift) {
    this.voyage = voyage;
    this.shift = shift;
  }

  @Override
  public String id() {
    return "codebread:voyage";
  }

  @Override
  public void tick(Aboard aboard) {
    if (shift.world().tick % Game.TICKS_PER_SECOND == 0) {
      seep();
    }
    if (shift.events().stream().anyMatch(event -> event.kind() == Event.Kind.PATCHED)
        && !voyage.state().uses.containsKey(PATCH_HINT)) {
      voyage.state().uses.put(PATCH_HINT, new VoyageState.Use(1, 0));
      shift
          .events()
          .add(
              Event.of(
                  Event.Kind.ANNOUNCED,
                  Text.mark("A patched hull seeps air until a dock repairs it")));
    }
    // What a trigger brings about sets off no other.
    List<Event> events = List.copyOf(shift.events());
    for (Modifier modifier : voyage.modifiers(voyage.route())) {
      for (Trigger trigger : modifier.triggers()) {
        if (trigger.on() == null) {
          tickClock(trigger);
        }
        for (Event event : events) {
          if (event.kind() == trigger.on() && isReady(trigger)) {
            fire(trigger, placesOf(trigger, event));
          }
        }
      }
    }
  }

  /** A second's loss. It comes from all rooms alike, so that a crew cannot sit a leg out in one. */
  private void seep() {
    long patches =
        shift.world().breaches.stream().filter(hole -> hole.stage == Breach.Phase.PATCHED).count();
    if (patches == 0) {
      return;
    }
    List<Room> rooms = shift.ship().rooms();
    int area = rooms.stream().mapToInt(room -> room.tiles().size()).sum();
    float loss = patches * voyage.plan().patchLeak() * voyage.ramp() / area;
    for (Effects.Place place : everyRoom()) {
      new Effects(shift, place).leak(loss * rooms.get(place.room()).tiles().size());
    }
  }

  private void tickClock(Trigger trigger) {
    int age = shift.world().tick - voyage.state().legStartTick;
    if (age % Math.max(1, Tuning.ticks(trigger.everySeconds())) == 0 && isReady(trigger)) {
      fire(trigger, trigger.at().isEmpty() ? everyRoom() : props(trigger.at()));
    }
  }

  private boolean isReady(Trigger trigger) {
    VoyageState.Use use = voyage.state().uses.get(trigger.id());
    return use == null
        || (shift.world().tick >= use.readyTick()
            && (trigger.uses() == 0 || use.count() < trigger.uses()));
  }

  /** A trigger that finds nothing to do is not used up. */
  private void fire(Trigger trigger, List<Effects.Place> places) {
    boolean acted = false;
    for (Effects.Place place : places) {
      if (suits(trigger.air(), shift.world().rooms.get(place.room()).air)
          && (trigger.chance() >= 1 || shift.world().dice.chance(trigger.chance()))) {
        acted |= new Effects(shift, place).apply(trigger);
      }
    }
    if (!acted) {
      return;
    }
    VoyageState.Use use = voyage.state().uses.get(trigger.id());
    int ready = shift.world().tick + Tuning.ticks(trigger.everySeconds());
    voyage
        .state()
        .uses
        .put(trigger.id(), new VoyageState.Use(use == null ? 1 : use.count() + 1, ready));
    if (!trigger.say().isEmpty()) {
      shift.events().add(Event.of(Event.Kind.ANNOUNCED, trigger.say()));
    }
  }

  private boolean suits(Trigger.AirCondition condition, AirSample air) {
    float middle =
        (shift.knob(Knob.FRESH_CARBON_DIOXIDE) + shift.knob(Knob.STALE_CARBON_DIOXIDE)) / 2;
    return switch (condition) {
      case ANY -> true;
      case RICH ->
          air.oxygen() >= (shift.knob(Knob.RICH_OXYGEN) + shift.knob(Knob.THIN_OXYGEN)) / 2;
      case THIN -> air.oxygen() < shift.knob(Knob.WARN_OXYGEN);
      case STALE -> air.carbonDioxide() >= middle;
      case WARM -> air.heat() >= shift.knob(Knob.WARM_HEAT) / 2;
    };
  }

  /** An event with no place, such as an order, counts as happening where the crew starts. */
  private List<Effects.Place> placesOf(Trigger trigger, Event event) {
    int room = roomNear(event.x(), event.y());
    if (room == Deck.NONE) {
      Spot start = shift.ship().starts().get(0);
      return trigger.at().isEmpty()
          ? List.of(
              new Effects.Place(start.x(), start.y(), shift.ship().roomAt(start.x(), start.y())))
          : props(trigger.at());
    }
    boolean covered =
        trigger.at().isEmpty()
            || props(trigger.at()).stream().anyMatch(prop -> prop.room() == room);
    return covered ? List.of(new Effects.Place(event.x(), event.y(), room)) : List.of();
  }

  /** A hole lies on the very edge of its room. */
  private int roomNear(float x, float y) {
    int room = shift.ship().roomAt(x, y);
    return room != Deck.NONE ? room : shift.ship().roomAt(x - 0.01f, y - 0.01f);
  }

  private List<Effects.Place> props(String kind) {
    return shift.world().props.stream()
        .filter(
            prop -> prop.kindId().equals(kind) && !prop.ruined() && shift.roomOf(prop) != Deck.NONE)
        .map(prop -> new Effects.Place(prop.x, prop.y, shift.roomOf(prop)))
        .toList();
  }

  private List<Effects.Place> everyRoom() {
    return shift.ship().rooms().stream()
        .map(room -> new Effects.Place(room.middle().x(), room.middle().y(), room.index()))
        .toList();
  }
}
