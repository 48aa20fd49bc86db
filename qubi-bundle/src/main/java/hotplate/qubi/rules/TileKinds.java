package hotplate.qubi.rules;

import hotplate.qubi.tiles.TileKind;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.slf4j.LoggerFactory;

/** The kinds of tile that other bundles have registered. */
public final class TileKinds {
  public static final TileKinds NONE = new TileKinds(List.of());

  /** The blocks of a level file that qubi itself reads. */
  public static final List<String> BUILT_IN = List.of("start", "finish", "obstacles", "dry", "map");

  private final SortedMap<String, TileKind> byBlock = new TreeMap<>();

  /** Leaves out, and logs, a kind whose block name is taken or could not be written in a file. */
  public TileKinds(List<TileKind> kinds) {
    for (TileKind kind : kinds) {
      String block = kind.block();
      if (!block.matches("[a-z][a-z0-9-]*")
          || BUILT_IN.contains(block)
          || byBlock.putIfAbsent(block, kind) != null) {
        LoggerFactory.getLogger(TileKinds.class)
            .warn(
                "The tile {} is left out: its block name '{}' is taken, or is no lower-case word.",
                kind.getClass().getName(),
                block);
      }
    }
  }

  public Optional<TileKind> find(String block) {
    return Optional.ofNullable(byBlock.get(block));
  }

  /** All of them, by block name. */
  public List<TileKind> all() {
    return List.copyOf(byBlock.values());
  }
}
