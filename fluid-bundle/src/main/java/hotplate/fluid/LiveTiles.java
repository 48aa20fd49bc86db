package hotplate.fluid;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * A table for each tiled kernel, saying which of its tiles have ever held air. A tile never dies
 * again, so that the working buffers of a dead one are known to be 0.
 */
final class LiveTiles {
  private final Flags flags;
  private final boolean skipping;
  private final List<Table> tables = new ArrayList<>();
  private final BitSet live = new BitSet();
  private int size;

  private record Table(int width, int height, Pass.Groups groups) {}

  LiveTiles(Flags flags, boolean skipping) {
    this.flags = flags;
    this.skipping = skipping;
  }

  /** Words in all tables, at most: no tile owns fewer than 64 cells, and there are three tables. */
  long capacity() {
    return 3L * (flags.width() / 16 + 1) * (flags.height() / 4 + 1);
  }

  /** The workgroups of a kernel whose tiles overlap by some cells. */
  Pass.Groups cover(TileLayout.Tile tile, int overlap) {
    return cover(tile, overlap, overlap);
  }

  Pass.Groups cover(TileLayout.Tile tile, int overlapX, int overlapY) {
    int width = tile.columns() - overlapX;
    int height = tile.rows() - overlapY;
    var groups =
        new Pass.Groups(
            (flags.width() + width - 1) / width,
            (flags.height() + height - 1) / height,
            skipping ? size : -1);
    if (skipping) {
      tables.add(new Table(width, height, groups));
      size += groups.x() * groups.y();
    }
    return groups;
  }

  /** Marks every tile as dead. The caller zeroes the working buffers. */
  void clear() {
    live.clear();
  }

  /** Looks at a cell, and reports each word of the tables that it brings to life. */
  void notice(int cell, IntConsumer woken) {
    if (!flags.isLive(cell)) {
      return;
    }
    int x = cell % flags.width();
    int y = cell / flags.width();
    for (Table table : tables) {
      int word =
          table.groups().firstTile() + y / table.height() * table.groups().x() + x / table.width();
      if (!live.get(word)) {
        live.set(word);
        woken.accept(word);
      }
    }
  }
}
