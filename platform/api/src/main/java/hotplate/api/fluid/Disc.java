package hotplate.api.fluid;

import hotplate.api.problem.ProblemException;

/**
 * Where a source or a probe reaches: the air cells within a radius that are joined to the centre's
 * cell without leaving the disc, so it stops at walls. A centre inside a wall starts from the
 * nearest air cell in reach. A radius of 0 is one cell.
 */
public record Disc(double xMetres, double yMetres, double radiusMetres) {
  /** The greatest radius. */
  public static final double MAX_RADIUS_METRES = 16;

  /** Throws {@link ProblemException} unless the centre is finite and the radius in range. */
  public Disc {
    if (!Double.isFinite(xMetres) || !Double.isFinite(yMetres)) {
      throw new ProblemException(
          "a source or probe of the air lies at (" + xMetres + ", " + yMetres + ")",
          "give it a place in finite numbers");
    }
    if (!(radiusMetres >= 0 && radiusMetres <= MAX_RADIUS_METRES)) {
      throw new ProblemException(
          "a source or probe of the air has a radius of " + radiusMetres + " m",
          "give it one from 0 to " + (int) MAX_RADIUS_METRES + " m");
    }
  }
}
