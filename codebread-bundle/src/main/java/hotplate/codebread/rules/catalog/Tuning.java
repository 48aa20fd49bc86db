package hotplate.codebread.rules.catalog;

import static java.util.Objects.requireNonNull;

import hotplate.api.fluid.AirOptions;
import hotplate.api.game.Game;
import java.util.EnumMap;
import java.util.Map;

/** A value for every knob, and how the air is solved. */
public final class Tuning {
  private final Map<Knob, Float> values;
  private final AirOptions air;
  private final Traits person;

  /** Takes a value for each knob. */
  public Tuning(Map<Knob, Float> knobs, AirOptions air) {
    values = new EnumMap<>(knobs);
    this.air = air;
    person =
        new Traits(
            get(Knob.PERSON_BREATH),
            get(Knob.PERSON_HEALTH),
            get(Knob.PERSON_BURN_SECONDS),
            get(Knob.PERSON_WIND_GAIN));
  }

  /** A time in whole ticks. */
  public static int ticks(float seconds) {
    return Math.round(seconds * Game.TICKS_PER_SECOND);
  }

  /** A knob that is a time, in whole ticks. */
  public int ticks(Knob seconds) {
    return ticks(get(seconds));
  }

  public float get(Knob knob) {
    return requireNonNull(values.get(knob));
  }

  /** The same knobs, with the air solved another way. */
  public Tuning with(AirOptions other) {
    return new Tuning(values, other);
  }

  public AirOptions air() {
    return air;
  }

  /** The traits of each member of the crew. */
  public Traits person() {
    return person;
  }
}
