package hotplate.fluid;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * A table for each shape of tile, saying which of them have ever held air. A tile never dies again,
 * so that the working buffers of a dead one are known to be 0.
 */
final class LiveTiles {
  private final Flags flags;
  private final boolean skipping;
  private final List<Table> tables = new ArrayList<>();
  private int size;

  /** The two kinds of table that grid.glsl reads. */
  enum Kind {
    /** A word for each tile in turn, which is 1 if it is live. */
    MARKS,
    /** The live tiles in any order, each as y in the high half and x + 1 in the low; then 0. */
    LIST
  }

  private record Table(int width, int height, Kind kind, Pass.Groups groups, BitSet live) {}

  LiveTiles(Flags flags, boolean skipping) {
    this.flags = flags;
    this.skipping = skipping;
  }

  /** Words in all tables, at most: no tile owns under 16 by 4 cells, and there are three tables. */
  long capacity() {
    return 3L * (flags.width() / 16 + 1) * (flags.height() / 4 + 1);
  }

  /** The workgroups of a kernel whose tiles each own so many cells. */
  Pass.Groups cover(int width, int height, Kind kind) {
    for (Table table : tables) {
      if (table.width() == width && table.height() == height && table.kind() == kind) {
        return table.groups();
      }
    }
    Pass.Groups all = Pass.Groups.covering(flags, width, height);
    if (!skipping) {
      return all;
    }
    var groups = new Pass.Groups(all.x(), all.y(), size);
    tables.add(new Table(width, height, kind, groups, new BitSet()));
    size += groups.x() * groups.y();
    return groups;
  }

  /** Marks every tile as dead. The caller zeroes the working buffers. */
  void clear() {
    tables.forEach(table -> table.live().clear());
  }

  /** Looks at a cell, and adds the edits for each tile that it brings to life. */
  void notice(int cell, Edits edits) {
    if (flags.isLive(cell)) {
      wake(cell, edits);
    }
  }

  /** The same, for a cell that needs work though it has no air. */
  void wake(int cell, Edits edits) {
    for (Table table : tables) {
      int x = cell % flags.width() / table.width();
      int y = cell / flags.width() / table.height();
      int tile = y * table.groups().x() + x;
      if (!table.live().get(tile)) {
        boolean listed = table.kind() == Kind.LIST;
        int word = table.groups().firstTile() + (listed ? table.live().cardinality() : tile);
        edits.set(Edits.Target.LIVE, word, listed ? y << 16 | (x + 1) : 1);
        table.live().set(tile);
      }
    }
  }
}
