package hotplate.desktop.input;

import hotplate.api.input.PadAxis;
import hotplate.api.input.PadButton;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** One gamepad that is plugged in: gives its sticks a dead zone, and makes buttons of them. */
final class Gamepad {
  private static final float STICK_DEAD_ZONE = 0.2f;
  private static final float TRIGGER_DEAD_ZONE = 0.05f;

  /** Many sticks never quite reach 1. */
  private static final float FULL_TRAVEL = 0.95f;

  /** The thresholds differ (hysteresis), so that a stick held near one makes one press. */
  private static final float PRESS_AT = 0.55f;

  private static final float RELEASE_AT = 0.35f;

  /** Rounding hides a stick's jitter, which would fill a replay. */
  private static final float STEPS = 64;

  private static final List<PadButton> DIRECTIONS =
      List.of(
          PadButton.STICK_LEFT, PadButton.STICK_RIGHT, PadButton.STICK_UP, PadButton.STICK_DOWN);

  private PadReading reading;
  private Set<PadButton> down = Set.of();
  private PadAxis across = PadAxis.LEFT_X;
  private PadAxis along = PadAxis.LEFT_Y;

  Gamepad(PadReading first) {
    reading = first;
  }

  String name() {
    return reading.name();
  }

  Set<PadButton> down() {
    return down;
  }

  /** The four {@link #DIRECTIONS} are read from {@code across} and {@code along}. */
  void update(PadReading next, PadAxis across, PadAxis along) {
    reading = next;
    this.across = across;
    this.along = along;
    Set<PadButton> now = EnumSet.noneOf(PadButton.class);
    now.addAll(next.buttons());
    for (PadButton analogue :
        List.of(PadButton.LEFT_TRIGGER, PadButton.RIGHT_TRIGGER, direction())) {
      if (travel(analogue) > (down.contains(analogue) ? RELEASE_AT : PRESS_AT)) {
        now.add(analogue);
      }
    }
    down = now;
  }

  /** One direction at a time, so that a slanted push is one move; the present one is favoured. */
  private PadButton direction() {
    PadButton best = PadButton.STICK_LEFT;
    float most = 0;
    for (PadButton direction : DIRECTIONS) {
      float weight = travel(direction) * (down.contains(direction) ? 1.5f : 1);
      if (weight > most) {
        best = direction;
        most = weight;
      }
    }
    return best;
  }

  private float travel(PadButton analogue) {
    return switch (analogue) {
      case STICK_LEFT -> -reading.axis(across);
      case STICK_RIGHT -> reading.axis(across);
      case STICK_UP -> -reading.axis(along);
      case STICK_DOWN -> reading.axis(along);
      case LEFT_TRIGGER -> reading.axis(PadAxis.LEFT_TRIGGER);
      case RIGHT_TRIGGER -> reading.axis(PadAxis.RIGHT_TRIGGER);
      default -> throw new IllegalArgumentException(analogue + " is not analogue");
    };
  }

  /** Exactly 0 within the dead zone, which is round for a stick, and rising smoothly from there. */
  float value(PadAxis axis) {
    float raw = reading.axis(axis);
    return switch (axis) {
      case LEFT_X, LEFT_Y -> shape(raw, length(PadAxis.LEFT_X, PadAxis.LEFT_Y), STICK_DEAD_ZONE);
      case RIGHT_X, RIGHT_Y ->
          shape(raw, length(PadAxis.RIGHT_X, PadAxis.RIGHT_Y), STICK_DEAD_ZONE);
      case LEFT_TRIGGER, RIGHT_TRIGGER -> shape(raw, raw, TRIGGER_DEAD_ZONE);
    };
  }

  private float length(PadAxis x, PadAxis y) {
    return (float) Math.hypot(reading.axis(x), reading.axis(y));
  }

  private static float shape(float raw, float length, float deadZone) {
    if (length <= deadZone) {
      return 0;
    }
    float strength = Math.min(1, (length - deadZone) / (FULL_TRAVEL - deadZone));
    return Math.round(raw / length * strength * STEPS) / STEPS;
  }
}
