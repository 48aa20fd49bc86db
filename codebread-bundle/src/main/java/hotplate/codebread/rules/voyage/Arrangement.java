package hotplate.codebread.rules.voyage;

import static java.util.Objects.requireNonNull;

import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.Placement;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Ship;
import hotplate.codebread.rules.catalog.Side;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.catalog.Tile;
import hotplate.codebread.rules.voyage.catalog.VoyageContent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Makes the ship that results from moving and adding props. Its walls and its layout hash stay. */
final class Arrangement {
  private Arrangement() {}

  /** The voyage's ship, with its fittings. */
  static Ship ship(Voyage voyage) {
    VoyageContent content = voyage.content();
    List<VoyageState.Fitting> fittings = List.copyOf(voyage.state().fittings);
    return fittings.isEmpty()
        ? content.base().ship()
        : content.ships().get(fittings, unused -> arranged(content, fittings));
  }

  private static Ship arranged(VoyageContent content, List<VoyageState.Fitting> fittings) {
    Ship base = content.base().ship();
    var placements = new ArrayList<>(base.placements());
    for (VoyageState.Fitting fitting : fittings) {
      if (fitting.kind().isEmpty()) {
        var old = (Placement.OfProp) placements.get(fitting.placement());
        placements.set(
            fitting.placement(), new Placement.OfProp(fitting.spot(), old.kind(), old.front()));
      } else {
        placements.add(
            new Placement.OfProp(fitting.spot(), kind(content, fitting.kind()), Side.SOUTH));
      }
    }
    Deck deck = deck(base.deck(), placements);
    for (VoyageState.Fitting fitting : fittings) {
      var prop = (Placement.OfProp) placements.get(fitting.placement());
      placements.set(
          fitting.placement(),
          new Placement.OfProp(prop.spot(), prop.kind(), front(deck, prop.spot())));
    }
    List<Room> rooms = base.rooms().stream().map(room -> cleared(room, deck)).toList();
    return new Ship(
        base.id(),
        base.name(),
        deck,
        rooms,
        base.doorways(),
        placements,
        base.starts(),
        base.layout());
  }

  /** A kind that no pack defines any more is kept as a crate. */
  private static PropKind kind(VoyageContent content, String id) {
    return content.props().getOrDefault(id, requireNonNull(content.props().get("codebread:crate")));
  }

  private static Deck deck(Deck base, List<Placement> placements) {
    int count = base.columns() * base.rows();
    var tiles = new Tile[count];
    var owners = new int[count];
    var blocked = new boolean[count];
    for (int i = 0; i < count; i++) {
      int column = i % base.columns();
      int row = i / base.columns();
      tiles[i] = base.tile(column, row);
      owners[i] = Math.max(base.room(column, row), base.door(column, row));
      blocked[i] = tiles[i] != Tile.FLOOR && base.blocked(column, row);
    }
    for (Placement placement : placements) {
      if (placement instanceof Placement.OfProp prop && prop.kind().solid()) {
        blocked[prop.spot().row() * base.columns() + prop.spot().column()] = true;
      }
    }
    return new Deck(base.columns(), base.rows(), tiles, owners, blocked);
  }

  /** Without the spawn points and the stretches of hull that a prop now covers. */
  private static Room cleared(Room room, Deck deck) {
    return new Room(
        room.index(),
        room.name(),
        room.rgb(),
        room.airShare(),
        room.stale(),
        room.middle(),
        room.tiles(),
        room.mushroomSpots().stream().filter(spot -> isOpen(deck, spot)).toList(),
        room.hull().stream()
            .filter(hull -> isOpen(deck, hull.wall().step(hull.inward())))
            .toList());
  }

  /** Away from a wall if it can be, and toward open floor. */
  private static Side front(Deck deck, Spot spot) {
    return Stream.of(Side.values())
        .filter(side -> isOpen(deck, spot.step(side)))
        .min(
            Comparator.comparing(
                side -> deck.tile(spot.column() - side.dx(), spot.row() - side.dy()) != Tile.WALL))
        .orElse(Side.SOUTH);
  }

  static boolean isOpen(Deck deck, Spot spot) {
    return !deck.blocked(spot.column(), spot.row());
  }
}
