package hotplate.codebread.rules.voyage;

import hotplate.codebread.rules.air.Atmosphere;
import hotplate.codebread.rules.breaches.Breaches;
import hotplate.codebread.rules.catalog.Knob;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import hotplate.codebread.rules.voyage.catalog.Cargo;
import hotplate.codebread.rules.voyage.catalog.Upgrade;

/** What a dock sells: air, repairs and upgrades. */
public final class Dock {
  /** Above this share, the tank counts as full. */
  private static final float FULL_SHARE = 0.98f;

  private Dock() {}

  /** A price for a crew of one, grown as this crew's orders are and rounded to 5. */
  public static int forCrew(ShiftState shift, float credits) {
    int extra = Math.max(0, shift.world().crew.size() - 1);
    return 5 * Math.round(credits * (1 + shift.knob(Knob.DEMAND_PER_EXTRA_HAND) * extra) / 5);
  }

  /** How full the tank is, from 0 to 1. */
  public static float tankShare(ShiftState shift) {
    float capacity = shift.knob(Knob.TANK_CAPACITY);
    return capacity <= 0 ? 1 : Math.min(1, shift.tankLeft() / capacity);
  }

  public static boolean isFull(ShiftState shift) {
    return tankShare(shift) > FULL_SHARE;
  }

  /** The air in the rooms that are meant to hold some, as a share of what they started with. */
  public static float airShare(ShiftState shift) {
    float now = 0;
    float full = 0;
    for (Room room : shift.ship().rooms()) {
      float start = Atmosphere.atStart(shift.shiftContent(), room.index()).density();
      now +=
          room.tiles().size()
              * Math.min(start, shift.world().rooms.get(room.index()).air.density());
      full += room.tiles().size() * start;
    }
    return full <= 0 ? 1 : now / full;
  }

  /** Holes, whether patched or not, broken props and dead plants. */
  public static int damage(ShiftState shift) {
    return shift.world().breaches.size()
        + (int) shift.bodies().stream().filter(Dock::isBroken).count();
  }

  /** Of filling the tank, or of as much air as the crew can pay for. */
  static int fillPrice(Voyage voyage, ShiftState shift) {
    return isFull(shift) ? 0 : Math.min(voyage.state().credits, wholeFillPrice(voyage, shift));
  }

  static void fillTank(Voyage voyage, ShiftState shift, int paid) {
    int whole = wholeFillPrice(voyage, shift);

    addToTank(
        shift, paid == whole ? shift.world().tankUsed : shift.world().tankUsed * paid / whole);
  }

  /** Takes square metres of air into the tank, or out of it with a negative amount. */
  static void addToTank(ShiftState shift, float amount) {
    World world = shift.world();
    world.tankUsed = Math.max(0, Math.min(shift.knob(Knob.TANK_CAPACITY), world.tankUsed - amount));
  }

  static int repairPrice(Voyage voyage, ShiftState shift) {
    return forCrew(shift, damage(shift) * voyage.plan().repairPrice() * voyage.ramp());
  }

  static void repair(ShiftState shift) {
    for (Breach breach : shift.world().breaches) {
      Breaches.seal(shift, breach);
    }
    shift.world().breaches.clear();
    shift.world().rooms.forEach(room -> room.breached = false);
    for (Body body : shift.bodies()) {
      if (body instanceof Prop || isBroken(body)) {
        body.harm = 0;
      }
    }
  }

  /** Gives the crew an upgrade, unless it has that already or there is none of that id. */
  public static ShiftState install(Voyage voyage, ShiftState shift, String id) {
    Upgrade upgrade = voyage.content().upgrades().get(id);
    if (upgrade == null || voyage.state().upgrades.contains(id)) {
      return Legs.rebound(voyage, shift);
    }
    voyage.state().upgrades.add(id);
    return unpack(voyage, Legs.rebound(voyage, shift), upgrade);
  }

  /** Brings an upgrade's props and items aboard. */
  static ShiftState unpack(Voyage voyage, ShiftState before, Upgrade upgrade) {
    ShiftState shift = before;
    for (PropKind kind : upgrade.props()) {
      shift = Furniture.add(voyage, shift, kind, upgrade.near());
    }
    for (Cargo cargo : upgrade.cargo()) {
      Furniture.addCargo(shift, cargo, upgrade.near());
    }
    return shift;
  }

  private static int wholeFillPrice(Voyage voyage, ShiftState shift) {
    int price = voyage.plan().tankPrice();
    return Math.max(
        Math.min(5, price), forCrew(shift, (1 - tankShare(shift)) * price * voyage.ramp()));
  }

  private static boolean isBroken(Body body) {
    return body.ruined() && (body instanceof Prop || body instanceof Item);
  }
}
