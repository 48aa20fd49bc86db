package hotplate.api.fluid;

import hotplate.api.problem.ProblemException;

/**
 * How the air is solved.
 *
 * @param iterations conjugate gradient iterations in each solve of the classic model; the gas model
 *     needs the same few sweeps at any size, and ignores this
 */
public record AirOptions(Model model, Advection advection, Stepping stepping, int iterations) {
  /** The greatest count of iterations. */
  public static final int MAX_ITERATIONS = 1000;

  /** The gas model with MacCormack advection and reflection: what a game should play with. */
  public static final AirOptions DEFAULT =
      new AirOptions(Model.GAS, Advection.MACCORMACK, Stepping.REFLECTION, 50);

  /** How pressure is found. */
  public enum Model {
    /** A weakly compressible gas moved by fluxes. It conserves gas. */
    GAS,
    /** Incompressible flow with divergence control. A baseline: it does not conserve gas. */
    CLASSIC
  }

  /** How a field is carried by the wind. */
  public enum Advection {
    /** First order: cheap, and it blurs. */
    SEMI_LAGRANGIAN,
    /** Second order, with a limiter. */
    MACCORMACK
  }

  /** How advection and pressure make up a step. */
  public enum Stepping {
    /** One advection and one solve. Swirls fade sooner. */
    PROJECTION,
    /** Two half steps, which keep the energy that a projection loses. */
    REFLECTION,
    /** The wind stays as it was given and only carries the gases: no pressure, no diffusion. */
    STEADY_WIND
  }

  /** Throws {@link ProblemException} if the count of iterations is out of range. */
  public AirOptions {
    if (iterations < 1 || iterations > MAX_ITERATIONS) {
      throw new ProblemException(
          "the air cannot be solved in " + iterations + " iterations",
          "choose from 1 to " + MAX_ITERATIONS);
    }
  }

  /** These options with another model. */
  public AirOptions with(Model other) {
    return new AirOptions(other, advection, stepping, iterations);
  }

  /** These options with another advection. */
  public AirOptions with(Advection other) {
    return new AirOptions(model, other, stepping, iterations);
  }

  /** These options with another stepping. */
  public AirOptions with(Stepping other) {
    return new AirOptions(model, advection, other, iterations);
  }

  /** These options with another count of iterations. */
  public AirOptions withIterations(int count) {
    return new AirOptions(model, advection, stepping, count);
  }
}
