package hotplate.qubi.tiles;

/**
 * What a {@link StatefulTileKind} makes of a {@link Contact}.
 *
 * @param faces the cube's from now on; ignored if the cube stays out
 * @param state the tile's from now on, even if the cube stays out
 * @since 1.1
 */
public record Reaction(Effect effect, Faces faces, int state) {
  /** This, with the cube coloured or turned. */
  public Reaction withFaces(Faces changed) {
    return new Reaction(effect, changed, state);
  }

  /** This, with the tile in another state. */
  public Reaction withState(int changed) {
    return new Reaction(effect, faces, changed);
  }
}
