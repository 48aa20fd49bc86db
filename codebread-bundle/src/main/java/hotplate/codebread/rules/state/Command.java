package hotplate.codebread.rules.state;

/**
 * What a person is told to do in a tick. Players and computer crewmates have no other way to act.
 */
public sealed interface Command {
  /** Walks along a vector; a length of 1 or more is full speed. */
  record Walk(float x, float y) implements Command {}

  /** A press of a button. */
  enum Press implements Command {
    USE,
    DROP,
    NEXT_ITEM,
    CURSOR_UP,
    CURSOR_DOWN,
    BACK,
    THROW,
    ORDER
  }
}
