package hotplate.api.fluid;

import hotplate.api.problem.ProblemException;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Something that the wind carries beside the gases, such as heat or smoke. It has a density of 0 or
 * more in each cell, in a unit of the game's choosing, and exerts no pressure. Declare it with
 * {@link AirSetup#carrying}. Immutable.
 *
 * <p>Grids, airs and snapshots know a quantity by its name alone, so its rates can be tuned in a
 * running game.
 *
 * @since 1.1
 */
public final class Quantity {
  /** The greatest diffusivity, in square metres a second: more would be unstable. */
  public static final double MAX_DIFFUSIVITY = 0.9;

  /** The greatest rate of decay, a second. */
  public static final double MAX_DECAY = 60;

  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9_.:-]{1,64}");

  private final String name;
  private final double diffusivity;
  private final double decay;

  private Quantity(String name, double diffusivity, double decay) {
    this.name = name;
    this.diffusivity = diffusivity;
    this.decay = decay;
  }

  /**
   * A quantity that neither diffuses nor decays.
   *
   * @throws IllegalArgumentException unless the name is 1 to 64 ASCII letters, digits and _ . : -
   */
  public static Quantity named(String name) {
    if (!NAME.matcher(name).matches()) {
      throw new IllegalArgumentException(
          "a quantity's name is 1 to 64 ASCII letters, digits and _ . : -, not \"" + name + '"');
    }
    return new Quantity(name, 0, 0);
  }

  /**
   * This quantity, spreading by itself. The gases have 0.5; smoke keeps its curls below 0.02.
   *
   * @throws ProblemException unless the rate is from 0 to {@link #MAX_DIFFUSIVITY}
   */
  public Quantity withDiffusivity(double squareMetresPerSecond) {
    return new Quantity(
        name, inRange("diffusivity", squareMetresPerSecond, MAX_DIFFUSIVITY), decay);
  }

  /**
   * This quantity, fading as e<sup>-rate × seconds</sup>.
   *
   * @throws ProblemException unless the rate is from 0 to {@link #MAX_DECAY}
   */
  public Quantity withDecay(double perSecond) {
    return new Quantity(name, diffusivity, inRange("decay", perSecond, MAX_DECAY));
  }

  private double inRange(String what, double rate, double most) {
    if (!(rate >= 0 && rate <= most)) {
      throw new ProblemException(
          "the air cannot carry " + name + " with a " + what + " of " + rate,
          "choose from 0 to " + most);
    }
    return rate;
  }

  /** What snapshots store it under. */
  public String name() {
    return name;
  }

  /** In square metres a second. */
  public double diffusivity() {
    return diffusivity;
  }

  /** The rate of decay, a second. */
  public double decay() {
    return decay;
  }

  /** For solvers: the share of a difference that diffuses across a face in a step. */
  public float stepDiffusion() {
    return (float) (diffusivity * Air.STEP_SECONDS / (Air.CELL_METRES * Air.CELL_METRES));
  }

  /** For solvers: what decay leaves in a step. */
  public float stepDecay() {
    return (float) StrictMath.exp(-decay * Air.STEP_SECONDS);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Quantity that
        && name.equals(that.name)
        && Double.compare(diffusivity, that.diffusivity) == 0
        && Double.compare(decay, that.decay) == 0;
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, diffusivity, decay);
  }

  @Override
  public String toString() {
    return name;
  }
}
