package hotplate.codebread.rules.catalog;

/** What a square metre of a ship's map is. Props stand on floor. */
public enum Tile {
  SPACE,
  WALL,
  FLOOR,
  DOOR
}
