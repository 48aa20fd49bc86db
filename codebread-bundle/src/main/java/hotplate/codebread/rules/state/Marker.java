package hotplate.codebread.rules.state;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** A place that the tutorial points at, in metres. */
public record Marker(float x, float y) {
  /** The nearest of what a lesson's {@code pointAt} names. */
  static Optional<Marker> nearest(ShiftState state, String what, Person person) {
    World world = state.world();
    Stream<Marker> places =
        switch (what) {
          case "door" -> world.doors.stream().map(door -> new Marker(door.way.x(), door.way.y()));
          case "breach" ->
              world.breaches.stream()
                  .filter(breach -> breach.stage != Breach.Phase.PATCHED)
                  .map(breach -> new Marker(breach.x(), breach.y()));
          default ->
              Stream.concat(world.props.stream(), world.items.stream())
                  .filter(body -> matches(body, what))
                  .map(body -> new Marker(body.x, body.y));
        };
    return places.min(Comparator.comparingDouble(place -> person.distanceTo(place.x, place.y)));
  }

  private static boolean matches(Body body, String what) {
    return what.equals("fire") ? body.burning() : what.equals(body.kindId());
  }
}
