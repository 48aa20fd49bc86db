package hotplate.codebread.rules.catalog;

/**
 * How a kind of thing is drawn.
 *
 * @param rgb its main colour as 0xRRGGBB; for a plant, that of its flower or fruit
 * @param model the content id of a glTF file to draw in place of the figure, or empty
 * @param scale a factor on the figure or model
 */
public record Look(Figure figure, int rgb, String model, float scale) {
  /** For a thing whose pack is gone. */
  public static final Look MISSING = new Look(Figure.BOX, 0xff00ff, "", 1);
}
