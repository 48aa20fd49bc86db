package hotplate.codebread.rules.state;

import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.catalog.Doorway;
import hotplate.codebread.rules.catalog.Shift;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** A place that the tutorial points at, in metres. */
public record Marker(float x, float y) {
  /** Where a person gets what a lesson takes or, once they hold that, where it is done. */
  static Optional<Marker> of(ShiftState state, Shift.Lesson lesson, Person person) {
    String with = lesson.with();
    boolean lacks =
        !with.isEmpty() && person.inventory.find(item -> item.kindId.equals(with)) == null;
    Optional<Marker> source = lacks ? nearest(sources(state, with), person) : Optional.empty();
    return source.or(
        () ->
            nearest(
                places(state, lesson.pointAt(), person)
                    .filter(place -> place.isIn(state, lesson.room())),
                person));
  }

  /** Whether it is in the room of a name, or in one of its doors. Any place is in the room "". */
  public boolean isIn(ShiftState state, String room) {
    int door = state.ship().deck().door((int) x, (int) y);
    if (door == Deck.NONE) {
      return room.isEmpty() || isNamed(state, state.ship().roomAt(x, y), room);
    }
    Doorway way = state.ship().doorways().get(door);
    return room.isEmpty()
        || isNamed(state, way.roomBefore(), room)
        || isNamed(state, way.roomAfter(), room);
  }

  private static boolean isNamed(ShiftState state, int room, String name) {
    return room != Deck.NONE && state.ship().rooms().get(room).name().equalsIgnoreCase(name);
  }

  private static Stream<Marker> places(ShiftState state, String what, Person person) {
    World world = state.world();
    return switch (what) {
      case "door" -> world.doors.stream().map(door -> new Marker(door.way.x(), door.way.y()));
      case "breach" ->
          world.breaches.stream()
              .filter(breach -> breach.stage != Breach.Phase.PATCHED)
              .map(breach -> new Marker(breach.x(), breach.y()));
      case Shift.Lesson.CREWMATE ->
          world.crew.stream().filter(other -> other.id != person.id).map(Marker::at);
      default ->
          things(world)
              .filter(body -> what.equals("fire") ? body.burning() : what.equals(body.kindId()))
              .map(Marker::at);
    };
  }

  private static Stream<Marker> sources(ShiftState state, String item) {
    return things(state.world()).filter(body -> gives(body, item)).map(Marker::at);
  }

  private static boolean gives(Body body, String id) {
    if (body instanceof Prop prop) {
      return prop.kind.gives().contains(id) || (prop.bake != null && prop.bake.recipeId.equals(id));
    }
    return body instanceof Item item
        && (item.plant == null ? item.kindId : item.plant.kind.yields()).equals(id);
  }

  private static Stream<Body> things(World world) {
    return Stream.concat(world.props.stream(), world.items.stream());
  }

  private static Marker at(Body body) {
    return new Marker(body.x, body.y);
  }

  private static Optional<Marker> nearest(Stream<Marker> places, Person person) {
    return places.min(Comparator.comparingDouble(place -> person.distanceTo(place.x, place.y)));
  }
}
