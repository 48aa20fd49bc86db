package hotplate.codebread.rules.voyage;

import hotplate.api.words.Text;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Ship;
import hotplate.codebread.rules.catalog.Side;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.catalog.Tile;
import hotplate.codebread.rules.plants.Plants;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Prop;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.voyage.catalog.Cargo;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where props and pots may stand, and moving them there at a dock. */
public final class Furniture {
  /** How much further a bought prop is carried to find it a place by a wall, in metres. */
  private static final float WALL_BONUS_METRES = 2.5f;

  private Furniture() {}

  /** What can be lifted from a tile: a prop that stands on the floor, or else a large item. */
  public static @Nullable Body at(ShiftState shift, Spot spot) {
    Prop prop = propAt(shift, spot);
    if (prop != null) {
      return shift.ship().deck().tile(spot.column(), spot.row()) == Tile.FLOOR ? prop : null;
    }
    for (Item item : shift.world().items) {
      if (item.kind.large() && item.isLoose() && spotOf(item).equals(spot)) {
        return item;
      }
    }
    return null;
  }

  /** Why something cannot be put on a tile, or {@link Text#EMPTY} if it can. */
  public static Text refusal(ShiftState shift, Body body, Spot spot) {
    Body there = at(shift, spot);
    if (there != null && there.id == body.id) {
      return Text.EMPTY;
    }
    return refusal(shift, body instanceof Prop prop ? prop.kind : null, spotOf(body), spot);
  }

  /** The tile that a cursor is on, counted row after row. */
  public static Spot tile(ShiftState shift, int index) {
    int columns = shift.ship().deck().columns();
    return new Spot(index % columns, index / columns);
  }

  /** The reverse of {@link #tile}. */
  public static int index(ShiftState shift, Spot spot) {
    return spot.row() * shift.ship().deck().columns() + spot.column();
  }

  public static Spot spotOf(Body body) {
    return new Spot((int) body.x, (int) body.y);
  }

  /**
   * Puts something on a tile that does not refuse it. Gives the shift on the ship as it then is.
   */
  static ShiftState move(Voyage voyage, ShiftState shift, Body body, Spot spot) {
    if (spot.equals(spotOf(body))) {
      return shift;
    }
    body.place(spot.x(), spot.y());
    if (!(body instanceof Prop prop)) {
      return shift;
    }
    for (Item item : shift.world().items) {
      if (item.counter == prop.id) {
        item.place(spot.x(), spot.y());
      }
    }
    List<VoyageState.Fitting> fittings = voyage.state().fittings;
    boolean bought = prop.placement >= voyage.content().base().ship().placements().size();
    String kind =
        bought
            ? fittings.stream()
                .filter(old -> old.placement() == prop.placement)
                .findFirst()
                .orElseThrow()
                .kind()
            : "";
    fittings.removeIf(old -> old.placement() == prop.placement);
    fittings.add(new VoyageState.Fitting(prop.placement, kind, spot));
    fittings.sort(Comparator.comparingInt(VoyageState.Fitting::placement));
    return steppedAside(Legs.rebound(voyage, shift));
  }

  /**
   * Brings a prop aboard, beside one of the kind {@code near}. With no room for it, nothing comes.
   */
  static ShiftState add(Voyage voyage, ShiftState shift, PropKind kind, String near) {
    Optional<Spot> free = freeSpot(shift, kind, near);
    if (free.isEmpty()) {
      return shift;
    }
    Spot spot = free.get();
    var prop = new Prop();
    prop.id = shift.world().nextId();
    prop.placement = shift.ship().placements().size();
    prop.place(spot.x(), spot.y());
    prop.air = shift.world().rooms.get(shift.roomOf(prop)).air;
    shift.world().props.add(prop);
    voyage.state().fittings.add(new VoyageState.Fitting(prop.placement, kind.id(), spot));
    return steppedAside(Legs.rebound(voyage, shift));
  }

  /** Brings an item or a watered pot aboard, beside a prop of the kind {@code near}. */
  static void addCargo(ShiftState shift, Cargo cargo, String near) {
    freeSpot(shift, null, near)
        .ifPresent(
            spot -> {
              Item item =
                  shift.newItem(cargo.potted() ? "codebread:pot" : cargo.id(), spot.x(), spot.y());
              if (cargo.potted()) {
                item.plant = Plants.planted(shift.catalog().plant(cargo.id()), true);
                item.waterSeconds = item.kind.waterSeconds();
              }
              item.air = shift.world().rooms.get(shift.roomOf(item)).air;
              shift.world().items.add(item);
            });
  }

  /** The tile of a room that is nearest a point and that nothing fills. */
  static Spot openSpot(ShiftState shift, int room, float x, float y) {
    Room within = shift.ship().rooms().get(room);
    return within.tiles().stream()
        .filter(
            reachable(shift.ship(), spot -> Arrangement.isOpen(shift.ship().deck(), spot))
                ::contains)
        .min(Comparator.comparingDouble(spot -> metres(spot, x, y)))
        .orElse(within.middle());
  }

  /** For a prop of a kind, or for an item if there is none. */
  private static Text refusal(
      ShiftState shift, @Nullable PropKind kind, @Nullable Spot from, Spot spot) {
    Ship ship = shift.ship();
    Deck deck = ship.deck();
    if (deck.tile(spot.column(), spot.row()) != Tile.FLOOR) {
      return Text.of("It must stand on the floor");
    }
    if (at(shift, spot) != null) {
      return Text.of("Something stands here");
    }
    if (sides(spot).anyMatch(next -> deck.tile(next.column(), next.row()) == Tile.DOOR)) {
      return Text.of("Keep the doorway clear");
    }
    boolean solid = kind != null && kind.solid();
    if (solid
        && (ship.starts().contains(spot)
            || ship.rooms().get(deck.room(spot.column(), spot.row())).middle().equals(spot))) {
      return Text.of("The crew needs this place");
    }
    if (solid
        && shift.world().breaches.stream()
            .anyMatch(hole -> hole.wall.step(hole.inward).equals(spot))) {
      return Text.of("Repair the hull here first");
    }
    return keepsAllInReach(shift, kind, from, spot)
        ? Text.EMPTY
        : Text.of("That would block the way");
  }

  /**
   * Whether all that could be walked to or used before a move still can be, and the new place too.
   */
  private static boolean keepsAllInReach(
      ShiftState shift, @Nullable PropKind kind, @Nullable Spot from, Spot to) {
    Deck deck = shift.ship().deck();
    Set<Spot> before = reachable(shift.ship(), spot -> Arrangement.isOpen(deck, spot));
    if (kind == null || !kind.solid()) {
      return before.contains(to);
    }
    Set<Spot> after =
        reachable(
            shift.ship(),
            spot -> !spot.equals(to) && (spot.equals(from) || Arrangement.isOpen(deck, spot)));
    if (!before.stream().allMatch(spot -> spot.equals(to) || after.contains(spot))
        || sides(to).noneMatch(after::contains)) {
      return false;
    }
    for (Prop prop : shift.world().props) {
      Spot spot = spotOf(prop);
      if (prop.is(PropKind.Role.NONE) || spot.equals(from)) {
        continue;
      }
      // A prop in a wall is used from each of its sides.
      boolean cutOff =
          prop.kind.role().inWall()
              ? sides(spot).anyMatch(to::equals)
              : sides(spot).anyMatch(before::contains) && sides(spot).noneMatch(after::contains);
      if (cutOff) {
        return false;
      }
    }
    return true;
  }

  private static Optional<Spot> freeSpot(ShiftState shift, @Nullable PropKind kind, String near) {
    Ship ship = shift.ship();
    Spot anchor =
        shift.world().props.stream()
            .filter(prop -> prop.kindId().equals(near) && shift.roomOf(prop) != Deck.NONE)
            .map(Furniture::spotOf)
            .findFirst()
            .orElse(ship.starts().get(0));
    int home = ship.roomAt(anchor.x(), anchor.y());
    List<Spot> fronts =
        shift.world().props.stream()
            .filter(prop -> !prop.is(PropKind.Role.NONE))
            .map(prop -> spotOf(prop).step(prop.front))
            .toList();
    Predicate<Spot> byWall =
        spot ->
            sides(spot).anyMatch(next -> ship.deck().tile(next.column(), next.row()) == Tile.WALL);
    return ship.rooms().stream()
        .flatMap(room -> room.tiles().stream())
        .sorted(
            Comparator.comparing((Spot spot) -> ship.roomAt(spot.x(), spot.y()) != home)
                .thenComparingDouble(
                    spot ->
                        metres(spot, anchor.x(), anchor.y())
                            - (byWall.test(spot) ? WALL_BONUS_METRES : 0)))
        .filter(spot -> !fronts.contains(spot))
        .filter(spot -> refusal(shift, kind, null, spot).equals(Text.EMPTY))
        .findFirst();
  }

  /** Moves whoever and whatever is now inside a prop to the nearest open floor. */
  private static ShiftState steppedAside(ShiftState shift) {
    var bodies = new ArrayList<Body>(shift.world().crew);
    bodies.addAll(shift.world().animals);
    shift.world().items.stream().filter(Item::isLoose).forEach(bodies::add);
    for (Body body : bodies) {
      if (!Arrangement.isOpen(shift.ship().deck(), spotOf(body))
          && shift.roomOf(body) != Deck.NONE) {
        Spot spot = openSpot(shift, shift.roomOf(body), body.x, body.y);
        body.place(spot.x(), spot.y());
      }
    }
    return shift;
  }

  private static Set<Spot> reachable(Ship ship, Predicate<Spot> open) {
    var found = new HashSet<>(ship.starts());
    for (var edge = new ArrayDeque<>(ship.starts()); !edge.isEmpty(); ) {
      sides(edge.remove()).filter(open).filter(found::add).forEach(edge::add);
    }
    return found;
  }

  private static @Nullable Prop propAt(ShiftState shift, Spot spot) {
    for (Prop prop : shift.world().props) {
      if (spotOf(prop).equals(spot)) {
        return prop;
      }
    }
    return null;
  }

  private static Stream<Spot> sides(Spot spot) {
    return Stream.of(Side.values()).map(spot::step);
  }

  private static double metres(Spot spot, float x, float y) {
    return Math.sqrt((spot.x() - x) * (spot.x() - x) + (spot.y() - y) * (spot.y() - y));
  }
}
