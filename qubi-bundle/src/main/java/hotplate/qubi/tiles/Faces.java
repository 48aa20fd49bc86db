package hotplate.qubi.tiles;

/**
 * The colours of the cube's three pairs of opposite faces. Paint can make them equal.
 *
 * @param top on top and underneath
 * @param side on the left and the right
 * @param front at the front and the back
 * @since 1.1
 */
public record Faces(Colour top, Colour side, Colour front) {}
