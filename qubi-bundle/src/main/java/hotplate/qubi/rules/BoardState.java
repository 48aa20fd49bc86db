package hotplate.qubi.rules;

import hotplate.qubi.tiles.StatefulTileKind;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a level's board remembers at one moment. Immutable, and compared only within a level. */
public final class BoardState {
  private final Level level;
  private final BoardMemory memory;

  private BoardState(Level level, BoardMemory memory) {
    this.level = level;
    this.memory = memory;
  }

  public static BoardState atStart(Level level) {
    return new BoardState(level, new BoardMemory(level.layout()));
  }

  /**
   * Whether a tile is a pillar that has risen, or a door that is closed. A door that closes under a
   * crate or the cube stays down until it is left; this knows of the crate, but not of the cube.
   */
  public boolean raised(int x, int y) {
    Piece piece = level.piece(x, y);
    if (piece != null && piece.family() == Piece.Family.DOOR) {
      return memory.isClosed(piece) && memory.crateAt(x, y) == BoardMemory.NO_CRATE;
    }
    return piece == Piece.PILLAR && state(x, y) != 0;
  }

  /** Whether a tile is snow that has become ice. */
  public boolean packed(int x, int y) {
    return level.piece(x, y) == Piece.SNOW && state(x, y) != 0;
  }

  /** The state of a tile of a {@link StatefulTileKind}. */
  public int state(int x, int y) {
    return memory.state(x, y);
  }

  /** Every crate, in the same order at every moment. */
  public List<Crate> crates() {
    return IntStream.range(0, memory.crateCount()).mapToObj(memory::crate).toList();
  }

  /** The state that a memory of the same level has now. */
  BoardState updated(BoardMemory now) {
    return Arrays.equals(memory.words, now.words) ? this : new BoardState(level, now.copy());
  }

  void copyTo(BoardMemory other) {
    System.arraycopy(memory.words, 0, other.words, 0, memory.words.length);
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof BoardState other && Arrays.equals(memory.words, other.memory.words);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(memory.words);
  }

  @Override
  public String toString() {
    return Arrays.toString(memory.words);
  }
}
