package hotplate.api.scene;

import hotplate.api.canvas.Color;
import hotplate.api.fluid.QuantityView;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One colour of an {@link AirOverlay}, and the gas or quantity that brings it out. It sets in at
 * one density and is full at another, which is the lower one for a tint that shows a lack.
 * Immutable.
 *
 * @since 1.1
 */
public final class AirTint {
  /** The most tints in one overlay. */
  public static final int MAX_TINTS = 3;

  /** Red, as oxygen falls from 0.85 to 0.2. */
  public static final AirTint THIN_AIR =
      new AirTint(0, null, 0.85f, 0.2f, Color.rgb(0xed1a1a), true);

  /** Violet, as carbon dioxide rises from 0.1 to 0.6. */
  public static final AirTint STALE_AIR =
      new AirTint(1, null, 0.1f, 0.6f, Color.rgb(0x9e6bff), true);

  /** What an overlay shows unless it is given others. */
  public static final List<AirTint> STANDARD = List.of(THIN_AIR, STALE_AIR);

  private final int gas;
  private final @Nullable QuantityView quantity;
  private final float from;
  private final float to;
  private final Color color;
  private final boolean patterned;

  private AirTint(
      int gas,
      @Nullable QuantityView quantity,
      float from,
      float to,
      Color color,
      boolean patterned) {
    if (!Float.isFinite(1 / (to - from)) || !Float.isFinite(to - from)) {
      throw new IllegalArgumentException(
          "a tint needs two different finite densities, not " + from + " and " + to);
    }
    this.gas = gas;
    this.quantity = quantity;
    this.from = from;
    this.to = to;
    this.color = color;
    this.patterned = patterned;
  }

  /** A tint by a quantity of the overlay's air, as of this frame. */
  public static AirTint of(QuantityView quantity, float from, float to, Color color) {
    return new AirTint(-1, quantity, from, to, color, true);
  }

  /** This tint in another colour, whose alpha is its strength. */
  public AirTint withColor(Color other) {
    return new AirTint(gas, quantity, from, to, other, patterned);
  }

  /** This tint between other densities. */
  public AirTint withRange(float otherFrom, float otherTo) {
    return new AirTint(gas, quantity, otherFrom, otherTo, color, patterned);
  }

  /**
   * This tint as an even wash, which at full strength covers as much as its colour's alpha says.
   * Give players some other cue than its colour.
   */
  public AirTint withoutPattern() {
    return new AirTint(gas, quantity, from, to, color, false);
  }

  /** False after {@link #withoutPattern}. */
  public boolean patterned() {
    return patterned;
  }

  /** For renderers: 0 for oxygen, 1 for carbon dioxide, and -1 for a {@link #quantity}. */
  public int gas() {
    return gas;
  }

  /** Empty for a gas. */
  public Optional<QuantityView> quantity() {
    return Optional.ofNullable(quantity);
  }

  /** The density at which it sets in. */
  public float from() {
    return from;
  }

  /** The density at which it is full. */
  public float to() {
    return to;
  }

  /** In full. */
  public Color color() {
    return color;
  }

  /** For renderers: a copy of some tints; throws {@link IllegalArgumentException} for too many. */
  public static List<AirTint> checked(List<AirTint> tints) {
    if (tints.size() > MAX_TINTS) {
      throw new IllegalArgumentException(
          "an overlay has " + MAX_TINTS + " tints at most, not " + tints.size());
    }
    return List.copyOf(tints);
  }
}
