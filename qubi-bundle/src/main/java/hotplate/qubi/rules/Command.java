package hotplate.qubi.rules;

import hotplate.qubi.tiles.Direction;
import java.util.Optional;

/** What a player can ask for while playing a level. */
public enum Command {
  UP,
  DOWN,
  LEFT,
  RIGHT,
  UNDO,
  REDO,
  RESTART,
  HINT;

  /** Applies it; false if that changed nothing. */
  public boolean applyTo(Attempt attempt) {
    return switch (this) {
      case UP, DOWN, LEFT, RIGHT -> attempt.move(Direction.valueOf(name()));
      case UNDO -> attempt.undo();
      case REDO -> attempt.redo();
      case RESTART -> attempt.restart();
      case HINT -> false;
    };
  }

  public Optional<Direction> direction() {
    return switch (this) {
      case UP, DOWN, LEFT, RIGHT -> Optional.of(Direction.valueOf(name()));
      case UNDO, REDO, RESTART, HINT -> Optional.empty();
    };
  }
}
