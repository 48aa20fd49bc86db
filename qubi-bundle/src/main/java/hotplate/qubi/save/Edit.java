package hotplate.qubi.save;

/**
 * One change in the editor.
 *
 * @param x a tile's, or the new width
 * @param y a tile's, or the new height
 * @param text a tool's id, the new name, or a whole level
 * @param joined whether it is undone with the one before it, as the tiles of one stroke are
 */
public record Edit(Kind kind, int x, int y, String text, boolean joined) {
  /** What changes. */
  public enum Kind {
    PAINT,
    RESIZE,
    NAME,
    REPLACE
  }
}
