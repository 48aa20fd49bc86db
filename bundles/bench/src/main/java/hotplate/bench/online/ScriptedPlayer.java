package hotplate.bench.online;

import hotplate.api.input.Axis;
import hotplate.api.input.PlayerInput;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * A player who walks for 0.2 to 1 s at a time, and then turns, stops to press a button, or stops
 * and walks back. A stick is never quite still, so it changes the input in every tick of a walk.
 */
final class ScriptedPlayer {
  private static final int TAP_TICKS = 5;
  private static final double STICK_EASING = 0.4;
  private static final double STICK_TREMOR = 0.02;

  private enum Doing {
    WALKING,
    ACTING,
    PAUSING
  }

  private final Random random;
  private final boolean stick;
  private final List<String> buttons;
  private final Vector2d heading = new Vector2d(1, 0);
  private final Vector2d tilt = new Vector2d();
  private Doing doing = Doing.ACTING;
  private int ticksLeft;
  private String button = "";
  private Set<String> held = Set.of();
  private boolean turnedBack;

  ScriptedPlayer(long seed, boolean stick, List<String> buttons) {
    this.buttons = buttons;
    random = new Random(seed);
    this.stick = stick;
  }

  PlayerInput next() {
    turnedBack = false;
    if (ticksLeft == 0) {
      decide();
    }
    ticksLeft--;
    var down = new HashSet<String>();
    Map<String, Float> axes = Map.of();
    if (doing == Doing.WALKING && stick) {
      tilt.lerp(heading, STICK_EASING);
      axes = Map.of(Axis.X.id(), trembling(tilt.x), Axis.Y.id(), trembling(tilt.y));
    } else if (doing == Doing.WALKING) {
      hold(down, Axis.X, heading.x);
      hold(down, Axis.Y, heading.y);
    } else {
      tilt.zero();
      if (doing == Doing.ACTING && ticksLeft / TAP_TICKS == 1) {
        down.add(button);
      }
    }
    var pressed = new ArrayList<>(down.stream().sorted().toList());
    pressed.removeAll(held);
    held = down;
    return new PlayerInput(down, pressed, axes);
  }

  /** The direction, if the last tick began a walk from rest back the way that the player came. */
  Optional<Vector2dc> turnedBack() {
    return turnedBack ? Optional.of(new Vector2d(heading)) : Optional.empty();
  }

  boolean isWalking() {
    return doing == Doing.WALKING;
  }

  private void decide() {
    turnedBack = doing == Doing.PAUSING;
    doing = doing == Doing.WALKING ? Doing.values()[random.nextInt(3)] : Doing.WALKING;
    ticksLeft = doing == Doing.WALKING ? random.nextInt(12, 61) : random.nextInt(15, 31);
    button = buttons.get(random.nextInt(buttons.size()));
    if (turnedBack) {
      heading.negate();
    } else if (doing == Doing.WALKING) {
      double angle = Math.PI / 4 * (stick ? random.nextDouble(8) : random.nextInt(8));
      heading.set(Math.cos(angle), Math.sin(angle));
    }
  }

  private float trembling(double value) {
    return (float) Math.max(-1, Math.min(1, value + STICK_TREMOR * random.nextDouble(-1, 1)));
  }

  private static void hold(Set<String> down, Axis axis, double value) {
    if (Math.abs(value) > 0.5) {
      down.add((value < 0 ? axis.negative() : axis.positive()).id());
    }
  }
}
