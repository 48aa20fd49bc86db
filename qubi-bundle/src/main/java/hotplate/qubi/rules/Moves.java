package hotplate.qubi.rules;

import hotplate.qubi.tiles.Direction;
import java.util.ArrayList;
import java.util.List;

/** Spells moves as letters: {@code RDDR}. */
public final class Moves {
  private Moves() {}

  public static String spell(List<Direction> moves) {
    var letters = new StringBuilder();
    moves.forEach(move -> letters.append(move.name().charAt(0)));
    return letters.toString();
  }

  /** Throws {@link IllegalArgumentException} for a letter that is no move. */
  public static List<Direction> read(String letters) {
    var moves = new ArrayList<Direction>();
    for (int i = 0; i < letters.length(); i++) {
      moves.add(
          switch (letters.charAt(i)) {
            case 'U' -> Direction.UP;
            case 'D' -> Direction.DOWN;
            case 'L' -> Direction.LEFT;
            case 'R' -> Direction.RIGHT;
            default -> throw new IllegalArgumentException(letters.charAt(i) + " is no move");
          });
    }
    return moves;
  }
}
