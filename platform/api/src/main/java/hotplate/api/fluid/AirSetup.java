package hotplate.api.fluid;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * What an air carries beside its two gases, and how it is solved. Immutable.
 *
 * @since 1.1
 */
public final class AirSetup {
  /** The most quantities that one air carries. */
  public static final int MAX_QUANTITIES = 6;

  /** The relative residual at which {@link PressureSolve#MULTIGRID} stops. */
  public static final float TOLERANCE = 1e-4f;

  /** {@link AirOptions#DEFAULT}, and the two gases alone. */
  public static final AirSetup DEFAULT = of(AirOptions.DEFAULT);

  /** How the classic model finds its pressure. The gas model ignores this. */
  public enum PressureSolve {
    /** Exactly {@link AirOptions#iterations} of them, which do not converge on a large grid. */
    CONJUGATE_GRADIENTS,
    /**
     * Conjugate gradients with a multigrid preconditioner, until the residual is under {@link
     * AirSetup#TOLERANCE}, and for at most {@link AirOptions#iterations}.
     */
    MULTIGRID
  }

  private final AirOptions options;
  private final PressureSolve pressureSolve;
  private final List<Quantity> quantities;

  private AirSetup(AirOptions options, PressureSolve pressureSolve, List<Quantity> quantities) {
    this.options = options;
    this.pressureSolve = pressureSolve;
    this.quantities = List.copyOf(quantities);
  }

  /** The two gases alone, solved with some options and plain conjugate gradients. */
  public static AirSetup of(AirOptions options) {
    return new AirSetup(options, PressureSolve.CONJUGATE_GRADIENTS, List.of());
  }

  /**
   * This setup with more quantities.
   *
   * @throws IllegalArgumentException if two have one name, or past {@link #MAX_QUANTITIES}
   */
  public AirSetup carrying(Quantity... more) {
    List<Quantity> all = new ArrayList<>(quantities);
    all.addAll(List.of(more));
    if (all.size() > MAX_QUANTITIES
        || all.stream().map(Quantity::name).distinct().count() < all.size()) {
      throw new IllegalArgumentException(
          "an air carries up to " + MAX_QUANTITIES + " quantities of different names, not " + all);
    }
    return new AirSetup(options, pressureSolve, all);
  }

  /** This setup with another pressure solve. */
  public AirSetup with(PressureSolve other) {
    return new AirSetup(options, other, quantities);
  }

  /** The model, and how it is stepped. */
  public AirOptions options() {
    return options;
  }

  /** How the classic model finds its pressure. */
  public PressureSolve pressureSolve() {
    return pressureSolve;
  }

  /** In the order of their declaration. */
  public List<Quantity> quantities() {
    return quantities;
  }

  /**
   * The place in {@link #quantities} of the one with this quantity's name.
   *
   * @throws IllegalArgumentException if there is none
   */
  public int indexOf(Quantity quantity) {
    for (int index = 0; index < quantities.size(); index++) {
      if (quantities.get(index).name().equals(quantity.name())) {
        return index;
      }
    }
    throw new IllegalArgumentException(
        "this air carries " + quantities + ", not " + quantity + "; see AirSetup.carrying");
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof AirSetup that
        && options.equals(that.options)
        && pressureSolve == that.pressureSolve
        && quantities.equals(that.quantities);
  }

  @Override
  public int hashCode() {
    return Objects.hash(options, pressureSolve, quantities);
  }

  @Override
  public String toString() {
    return options + " with " + pressureSolve + ", carrying " + quantities;
  }
}
