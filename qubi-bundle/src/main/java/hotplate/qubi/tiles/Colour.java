package hotplate.qubi.tiles;

import java.util.Locale;

/** The cube's colours, each on a pair of opposite faces. */
public enum Colour {
  RED,
  GREEN,
  BLUE;

  /** As a level file writes it: {@code red}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
