package hotplate.qubi.rules;

import hotplate.qubi.tiles.Direction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/**
 * The whole result of one press.
 *
 * @param legs end to end; empty for a move that goes nowhere, or would never end
 */
public record Move(Cube end, List<Leg> legs) {
  public Move {
    legs = List.copyOf(legs);
  }

  public static Move of(Level level, Cube from, Direction direction) {
    var nowhere = new Move(from, List.of());
    if (from.lost()) {
      return nowhere;
    }
    var roller = new Roller(level);
    roller.place(from.x(), from.y(), from.pose(), direction);
    var legs = new ArrayList<Leg>();
    var passed = new HashSet<Passage>();
    Cube at = from;
    Roller.Step step;
    Direction sliding = null;
    do {
      Direction heading = roller.heading;
      if (!passed.add(new Passage(at, heading))) {
        return nowhere;
      }
      step = roller.step();
      if (step == Roller.Step.BLOCKED) {
        break;
      }
      var entered = new Cube(at.x() + heading.dx(), at.y() + heading.dy(), roller.pose, false);
      if (entered.pose() != at.pose()) {
        legs.add(new Leg(Leg.Kind.FLIP, at, entered));
        sliding = null;
      } else {
        Cube slideStart = sliding == heading ? legs.remove(legs.size() - 1).from() : at;
        legs.add(new Leg(Leg.Kind.SLIDE, slideStart, entered));
        sliding = heading;
      }
      at = new Cube(roller.x, roller.y, roller.pose, step == Roller.Step.FALLS);
      if (!at.equals(entered)) {
        legs.add(new Leg(at.lost() ? Leg.Kind.FALL : Leg.Kind.JUMP, entered, at));
        sliding = null;
      }
    } while (step == Roller.Step.GOES_ON);
    return new Move(at, legs);
  }

  public boolean goesNowhere() {
    return legs.isEmpty();
  }

  private record Passage(Cube cube, Direction heading) {}
}
