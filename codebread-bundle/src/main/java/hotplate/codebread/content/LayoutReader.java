package hotplate.codebread.content;

import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.Doorway;
import hotplate.codebread.rules.catalog.Placement;
import hotplate.codebread.rules.catalog.PropKind;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Ship;
import hotplate.codebread.rules.catalog.Side;
import hotplate.codebread.rules.catalog.Spot;
import hotplate.codebread.rules.catalog.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the rooms, doorways and fittings in a drawing, and checks that they make a ship. */
final class LayoutReader {
  private final MapGrid grid;
  private final boolean hasUnknownName;
  private final List<Spot> spots;
  private final int[] owners;
  private final boolean[] reached;
  private final List<Room> rooms = new ArrayList<>();
  private final List<Doorway> doorways = new ArrayList<>();
  private final List<Placement> placements = new ArrayList<>();

  LayoutReader(MapGrid grid, boolean hasUnknownName) {
    this.grid = grid;
    this.hasUnknownName = hasUnknownName;
    spots = grid.spots();
    owners = new int[spots.size()];
    reached = new boolean[spots.size()];
  }

  /** The ship, which is fit to play only if no problem has been noted. */
  Ship ship(String id, String name) {
    checkHull();
    List<Spot> starts = spots.stream().filter(spot -> grid.mark(spot) == Mark.Point.START).toList();
    if (!starts.isEmpty()) {
      grid.flood(starts.get(0), grid::isOpen, reached);
    } else if (!spots.isEmpty()) {
      grid.report("the crew has nowhere to start", "put an @ on the floor");
      Arrays.fill(reached, true);
    }
    regions(Tile.FLOOR).forEach(this::addRoom);
    regions(Tile.DOOR).forEach(this::addDoorway);
    spots.forEach(this::addFitting);
    // A misspelt oven would be reported as a missing one, ahead of the line that is wrong.
    if (!hasUnknownName) {
      requireProp(PropKind.Role.OVEN, "oven");
      requireProp(PropKind.Role.HATCH, "hatch");
    }

    var tiles = new Tile[spots.size()];
    var blocked = new boolean[spots.size()];
    long layout = grid.columns;
    for (int i = 0; i < tiles.length; i++) {
      tiles[i] = grid.tile(spots.get(i));
      blocked[i] = !grid.isOpen(spots.get(i));
      layout = layout * 1_000_003 + fingerprint(grid.mark(spots.get(i)));
    }
    return new Ship(
        id,
        name,
        new Deck(grid.columns, grid.rows, tiles, owners, blocked),
        rooms,
        doorways,
        placements,
        starts,
        layout);
  }

  /** The same in every run of Java, and untouched by names, colours and tuning. */
  private static int fingerprint(Mark mark) {
    if (mark instanceof Mark.OfProp prop) {
      // These had no role in 1.0.0, and a ship that has them must keep its layout.
      PropKind.Role role =
          isFurniture(prop.kind().role()) ? PropKind.Role.NONE : prop.kind().role();
      return Objects.hash(prop.kind().id(), role.name(), prop.kind().solid());
    }
    if (mark instanceof Mark.OfItem item) {
      return Objects.hash(item.item(), item.plant(), item.grown());
    }
    return mark instanceof Mark.OfAnimal animal
        ? animal.kind().id().hashCode()
        : mark.tile().name().hashCode();
  }

  /** Whether a ship does as well if nobody can reach it. */
  private static boolean isFurniture(PropKind.Role role) {
    return role == PropKind.Role.NONE
        || role == PropKind.Role.COUNTER
        || role == PropKind.Role.CONSOLE;
  }

  private void checkHull() {
    boolean[] reported = new boolean[spots.size()];
    for (Spot spot : spots) {
      if (leaks(spot) && !reported[grid.index(spot)]) {
        grid.flood(spot, this::leaks, reported);
        grid.report(
            spot, "the hull has a gap: this floor touches space", "close it with a wall (#)");
      }
    }
  }

  private boolean leaks(Spot spot) {
    Tile tile = grid.tile(spot);
    return (tile == Tile.FLOOR || tile == Tile.DOOR)
        && beside(spot, other -> grid.tile(other) == Tile.SPACE).isPresent();
  }

  private List<List<Spot>> regions(Tile tile) {
    var regions = new ArrayList<List<Spot>>();
    boolean[] seen = new boolean[spots.size()];
    for (Spot spot : spots) {
      if (grid.tile(spot) == tile && !seen[grid.index(spot)]) {
        List<Spot> region = grid.flood(spot, other -> grid.tile(other) == tile, seen);
        region.forEach(member -> owners[grid.index(member)] = regions.size());
        regions.add(region);
      }
    }
    return regions;
  }

  private void addRoom(List<Spot> tiles) {
    Mark.OfRoom label = null;
    var mushrooms = new ArrayList<Spot>();
    var hull = new ArrayList<Room.Hull>();
    var free = new ArrayList<Spot>();
    double sumX = 0;
    double sumY = 0;
    for (Spot spot : tiles) {
      Mark mark = grid.mark(spot);
      if (mark instanceof Mark.OfRoom named) {
        if (label != null && !label.equals(named)) {
          grid.report(
              spot,
              label.name() + " and " + named.name() + " are the same room",
              "part them with walls and doors, or remove one name");
        }
        label = named;
      } else if (mark == Mark.Point.MUSHROOMS) {
        mushrooms.add(spot);
      }
      sumX += spot.x();
      sumY += spot.y();
      if (isReached(spot)) {
        free.add(spot);
        for (Side inward : Side.values()) {
          var wall = new Spot(spot.column() - inward.dx(), spot.row() - inward.dy());
          if (grid.mark(wall).equals(new Mark.Bare(Tile.WALL))
              && grid.tile(new Spot(wall.column() - inward.dx(), wall.row() - inward.dy()))
                  == Tile.SPACE) {
            hull.add(new Room.Hull(wall, inward, facesOpenSpace(wall, inward)));
          }
        }
      }
    }
    if (free.isEmpty()) {
      grid.report(
          tiles.get(0),
          (label == null ? "this room" : label.name()) + " cannot be reached from the start",
          "join it to another room with a door (+), and keep props out of the doorway");
    }
    double x = sumX / tiles.size();
    double y = sumY / tiles.size();
    Spot middle =
        free.stream()
            .min(
                Comparator.comparingDouble(spot -> Math.abs(spot.x() - x) + Math.abs(spot.y() - y)))
            .orElse(tiles.get(0));
    if (label == null) {
      label = new Mark.OfRoom("Room " + (rooms.size() + 1), Legend.FLOOR_RGB, 1, false);
    }
    rooms.add(
        new Room(
            rooms.size(),
            label.name(),
            label.rgb(),
            label.airShare(),
            label.stale(),
            middle,
            tiles,
            mushrooms,
            hull));
  }

  private boolean facesOpenSpace(Spot wall, Side inward) {
    return IntStream.rangeClosed(1, Math.max(grid.columns, grid.rows))
        .mapToObj(
            far -> new Spot(wall.column() - far * inward.dx(), wall.row() - far * inward.dy()))
        .allMatch(spot -> grid.tile(spot) == Tile.SPACE);
  }

  private void addDoorway(List<Spot> tiles) {
    Spot first = tiles.get(0);
    Spot last = tiles.get(tiles.size() - 1);
    int columns = last.column() - first.column() + 1;
    int rows = last.row() - first.row() + 1;
    boolean eastWest = tiles.stream().allMatch(spot -> passes(spot, Side.WEST, Side.EAST));
    if (columns * rows != tiles.size()
        || !(eastWest || tiles.stream().allMatch(spot -> passes(spot, Side.NORTH, Side.SOUTH)))) {
      grid.report(
          first,
          "this door does not stand in a wall between two floors",
          "draw it as a straight piece of wall, with floor on both sides");
      return;
    }
    int before = owners[grid.index(first.step(eastWest ? Side.WEST : Side.NORTH))];
    int after = owners[grid.index(last.step(eastWest ? Side.EAST : Side.SOUTH))];
    doorways.add(
        new Doorway(
            first.column(),
            first.row(),
            columns,
            rows,
            eastWest,
            before,
            after,
            ((Mark.OfDoor) grid.mark(first)).mode()));
  }

  /**
   * Whether a door tile has floor or more door on two sides, and wall or more door on the others.
   */
  private boolean passes(Spot spot, Side from, Side to) {
    return Stream.of(Side.values())
        .allMatch(
            side -> {
              Tile tile = grid.tile(spot.step(side));
              return tile == Tile.DOOR
                  || tile == (side == from || side == to ? Tile.FLOOR : Tile.WALL);
            });
  }

  private void addFitting(Spot spot) {
    Mark mark = grid.mark(spot);
    boolean atHand = isReached(spot);
    if (mark instanceof Mark.OfProp prop) {
      placements.add(new Placement.OfProp(spot, prop.kind(), front(spot)));
      PropKind.Role role = prop.kind().role();
      if (role.inWall()) {
        checkInWall(spot, role);
        return;
      }
      atHand |=
          isFurniture(role)
              || role == PropKind.Role.COMPOST
              || role == PropKind.Role.TURBINE
              || role == PropKind.Role.TANK
              || beside(spot, this::isReached).isPresent();
    } else if (mark instanceof Mark.OfItem item) {
      placements.add(new Placement.OfItem(spot, item.item(), item.plant(), item.grown()));
    } else if (mark instanceof Mark.OfAnimal animal) {
      placements.add(new Placement.OfAnimal(spot, animal.kind()));
    } else if (!(mark instanceof Mark.Point)) {
      return;
    }
    if (!atHand && isReached(rooms.get(owners[grid.index(spot)]).middle())) {
      grid.report(
          spot,
          "props wall this in, so that nobody can reach it",
          "leave a way to it that is one character wide");
    }
  }

  private void checkInWall(Spot spot, PropKind.Role role) {
    Side front = front(spot);
    var behind = new Spot(spot.column() - front.dx(), spot.row() - front.dy());
    boolean faces = grid.tile(spot.step(front)) == Tile.FLOOR && grid.isOpen(spot.step(front));
    if (role == PropKind.Role.WINDOW && !(faces && grid.isOpen(behind))) {
      grid.report(
          spot,
          "this window does not stand in a wall between two floors",
          "leave free floor on both sides of it");
    } else if (role == PropKind.Role.AIRLOCK && !(faces && grid.tile(behind) == Tile.SPACE)) {
      grid.report(
          spot,
          "this airlock does not stand in the hull",
          "put it in a straight wall, with free floor on one side and space on the other");
    }
  }

  /** Away from a wall and toward open floor if it can be; a turbine points away from the hull. */
  private Side front(Spot spot) {
    Predicate<Spot> open =
        grid.tile(spot) == Tile.SPACE
            ? other -> grid.tile(other) == Tile.SPACE
            : grid.tile(spot) == Tile.WALL
                ? other -> grid.tile(other) == Tile.FLOOR && grid.isOpen(other)
                : grid::isOpen;
    for (Side side : Side.values()) {
      if (open.test(spot.step(side))
          && grid.tile(new Spot(spot.column() - side.dx(), spot.row() - side.dy())) == Tile.WALL) {
        return side;
      }
    }
    return beside(spot, open).orElse(Side.SOUTH);
  }

  private void requireProp(PropKind.Role role, String word) {
    if (!spots.isEmpty()
        && placements.stream()
            .noneMatch(
                placement ->
                    placement instanceof Placement.OfProp prop && prop.kind().role() == role)) {
      grid.report(
          "the ship has no " + word, "put one on the map, and \"" + word + "\" in the legend");
    }
  }

  private boolean isReached(Spot spot) {
    return grid.isOpen(spot) && reached[grid.index(spot)];
  }

  private static Optional<Side> beside(Spot spot, Predicate<Spot> test) {
    for (Side side : Side.values()) {
      if (test.test(spot.step(side))) {
        return Optional.of(side);
      }
    }
    return Optional.empty();
  }
}
