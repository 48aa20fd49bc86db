package hotplate.qubi.rules;

import hotplate.qubi.tiles.StatefulTileKind;
import hotplate.qubi.tiles.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Where a level's {@link BoardMemory} keeps what. First come slots of four bits, one for the doors
 * and one for each tile that remembers. Then each crate has a word, with equal crates together.
 */
final class MemoryLayout {
  static final int SLOTS_PER_WORD = 8;
  static final int DOORS_SLOT = 0;

  private final int width;
  private final int[] slotAt;
  private final int firstCrateWord;
  private final List<Crate> crates = new ArrayList<>();
  private final boolean paints;

  MemoryLayout(int width, int height, Map<Piece, List<Tile>> pieces, List<Special> specials) {
    this.width = width;
    var slotted = new ArrayList<Tile>();
    boolean switches = false;
    boolean paint = false;
    for (Map.Entry<Piece, List<Tile>> each : pieces.entrySet()) {
      Piece piece = each.getKey();
      switches |= piece.family() == Piece.Family.SWITCH;
      paint |= piece.family() == Piece.Family.PAINT;
      if (piece.family() == Piece.Family.CRATE) {
        each.getValue().forEach(tile -> crates.add(new Crate(piece, tile, false)));
      } else if (piece.remembers()) {
        slotted.addAll(each.getValue());
      }
    }
    for (Special special : specials) {
      if (special.kind() instanceof StatefulTileKind) {
        slotted.addAll(special.tiles());
      }
    }
    paints = paint;
    slotAt = new int[slotted.isEmpty() ? 0 : width * height];
    for (int i = 0; i < slotted.size(); i++) {
      slotAt[slotted.get(i).y() * width + slotted.get(i).x()] = i + 1;
    }
    firstCrateWord = slotted.isEmpty() && !switches ? 0 : slotted.size() / SLOTS_PER_WORD + 1;
  }

  /** The size of the memory, which is 0 for a board that never changes. */
  int words() {
    return firstCrateWord + crates.size();
  }

  int firstCrateWord() {
    return firstCrateWord;
  }

  /** The crates as they start. */
  List<Crate> crates() {
    return crates;
  }

  boolean paints() {
    return paints;
  }

  /** A tile's slot, or {@link #DOORS_SLOT} if it has none of its own. */
  int slot(int x, int y) {
    return slotAt.length == 0 ? DOORS_SLOT : slotAt[y * width + x];
  }
}
