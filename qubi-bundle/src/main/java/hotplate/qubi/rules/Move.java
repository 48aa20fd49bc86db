package hotplate.qubi.rules;

import hotplate.qubi.tiles.Direction;
import java.util.List;

/**
 * The whole result of one press.
 *
 * @param position where it ends
 * @param legs end to end; empty for a move that changes nothing, or would never end
 */
public record Move(Position position, List<Leg> legs) {
  public Move {
    legs = List.copyOf(legs);
  }

  public static Move of(Level level, Position from, Direction direction) {
    var roller = new Roller(level);
    roller.place(from, direction);
    if (from.cube().lost() || roller.roll() == Roller.Step.ENDLESS) {
      return new Move(from, List.of());
    }
    roller.place(from, direction);
    return new MoveRecorder(level, roller, from).record();
  }

  /** The cube at its end. */
  public Cube end() {
    return position.cube();
  }

  public boolean goesNowhere() {
    return legs.isEmpty();
  }
}
