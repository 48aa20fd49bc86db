package hotplate.qubi.tiles;

import java.util.Locale;

/** What a tile is like to cross. */
public enum Ground {
  /** The cube slides from one slippery tile to the next, and goes on. */
  SLIPPERY,
  /** The cube flips onto a dry tile and off it, and stops there. */
  DRY;

  /** As a level file writes it: {@code dry}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
