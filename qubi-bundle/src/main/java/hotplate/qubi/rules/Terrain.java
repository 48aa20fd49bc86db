package hotplate.qubi.rules;

import hotplate.qubi.tiles.Ground;

/** The built-in kinds of tile. */
public enum Terrain {
  SLIPPERY('.'),
  DRY('_'),
  OBSTACLE('#');

  private final char symbol;

  Terrain(char symbol) {
    this.symbol = symbol;
  }

  /** Its character in a drawn map. */
  public char symbol() {
    return symbol;
  }

  public static Terrain of(Ground ground) {
    return ground == Ground.DRY ? DRY : SLIPPERY;
  }
}
