package hotplate.qubi.rules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The manual's rules and a search, written plainly on the characters of a {@link Sketch}. It shares
 * no code with the game.
 */
final class SimpleSearch {
  /** Clockwise. */
  private static final String WAYS = "URDL";

  private static final int[] DX = {0, 1, 0, -1};
  private static final int[] DY = {-1, 0, 1, 0};
  private static final char NO_CRATE = ' ';

  /**
   * @param faces the top, side and front colours, each r, g or b
   * @param crates for each tile its crate's colour, or c for a plain one
   */
  record State(int cube, String faces, String floor, String crates) {}

  private final Sketch sketch;
  private final int width;
  private final List<Integer> teleporters;

  SimpleSearch(Sketch sketch) {
    this.sketch = sketch;
    width = sketch.width();
    String tiles = sketch.tiles();
    teleporters =
        IntStream.range(0, tiles.length()).filter(i -> tiles.charAt(i) == 'T').boxed().toList();
  }

  OptionalInt fewestMoves() {
    List<State> front = List.of(start());
    var seen = new HashSet<>(front);
    for (int moves = 0; !front.isEmpty(); moves++) {
      var next = new ArrayList<State>();
      for (State state : front) {
        if (wins(state)) {
          return OptionalInt.of(moves);
        }
        for (int way = 0; way < 4; way++) {
          move(state, way).filter(seen::add).ifPresent(next::add);
        }
      }
      front = next;
    }
    return OptionalInt.empty();
  }

  boolean isWonBy(String moves) {
    Optional<State> state = Optional.of(start());
    for (int i = 0; i < moves.length(); i++) {
      int way = WAYS.indexOf(moves.charAt(i));
      state = state.flatMap(at -> move(at, way));
    }
    return state.filter(this::wins).isPresent();
  }

  private State start() {
    String tiles = sketch.tiles();
    var crates = new StringBuilder();
    tiles.chars().forEach(tile -> crates.append(" crgb".charAt("CXYZ".indexOf(tile) + 1)));
    return new State(sketch.start(), "brg", tiles.replaceAll("[CXYZ]", "."), crates.toString());
  }

  private boolean wins(State state) {
    return state.cube() == sketch.finish()
        && (sketch.wanted() == null
            || sketch.wanted().toString().charAt(0) == state.faces().charAt(0));
  }

  /** None if the cube falls, or nothing ever stops. */
  private Optional<State> move(State from, int firstWay) {
    char[] floor = from.floor().toCharArray();
    char[] crates = from.crates().toCharArray();
    char[] faces = from.faces().toCharArray();
    int cube = from.cube();
    int way = firstWay;
    int at = cube;
    boolean isCube = true;
    for (int steps = 0; ; steps++) {
      if (steps > 50 * floor.length) {
        return Optional.empty();
      }
      int x = at % width + DX[way];
      int to = at + DX[way] + DY[way] * width;
      if (x < 0 || x >= width || to < 0 || to >= floor.length || to == cube) {
        break;
      }
      int leading = DX[way] == 0 ? 2 : 1;
      if (crates[to] != NO_CRATE) {
        if (crates[to] != 'c' && crates[to] != (isCube ? faces[leading] : crates[at])) {
          break;
        }
        isCube = false;
        at = to;
        continue;
      }
      char tile = floor[to];
      boolean dry = tile == '_' || tile == '*';
      boolean flips = isCube && (dry || floor[at] == '_' || floor[at] == '*');
      char down = isCube ? faces[flips ? leading : 0] : crates[at];
      if (tile == '#'
          || tile == 'D'
          || ("RGB".indexOf(tile) >= 0 && Character.toLowerCase(tile) != down)) {
        break;
      }
      floor[at] = floor[at] == '*' ? '.' : floor[at] == '^' ? '#' : floor[at];
      if (isCube) {
        cube = to;
        swap(faces, 0, flips ? leading : 0);
      } else {
        swap(crates, at, to);
      }
      at = to;
      int twin = teleporters.indexOf(at) ^ 1;
      if (tile == 'O' && isCube) {
        return Optional.empty();
      } else if (tile == 'O') {
        floor[at] = '.';
        crates[at] = NO_CRATE;
        break;
      } else if (tile == 'T' && twin < teleporters.size()) {
        int exit = teleporters.get(twin);
        if (exit != cube && crates[exit] == NO_CRATE) {
          swap(crates, at, exit);
          at = exit;
          cube = isCube ? exit : cube;
        }
      } else if (tile == '>' || tile == '<') {
        way = (way + (tile == '>' ? 1 : 3)) % 4;
        swap(faces, 1, isCube ? 2 : 1);
      } else if ("rgb".indexOf(tile) >= 0 && isCube) {
        faces[0] = tile;
      } else if ("123".indexOf(tile) >= 0 && "rgb".charAt(tile - '1') == down) {
        for (int i = 0; i < floor.length; i++) {
          floor[i] = floor[i] == 'D' ? 'd' : floor[i] == 'd' ? 'D' : floor[i];
        }
      } else if (dry) {
        break;
      }
    }
    return Optional.of(new State(cube, new String(faces), new String(floor), new String(crates)));
  }

  private static void swap(char[] chars, int one, int other) {
    char kept = chars[one];
    chars[one] = chars[other];
    chars[other] = kept;
  }
}
