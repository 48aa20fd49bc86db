package hotplate.codebread.rules.catalog;

import java.util.Locale;
import java.util.OptionalDouble;

/**
 * A number of the tuning file, with the range that it may take. Its key is its name in lower case.
 */
public enum Knob {
  WALK_SPEED(0.1, 20),
  DRAG_SPEED(0.1, 20),
  DOOR_SECONDS(0.02, 10),
  DOOR_SENSOR_METRES(0.5, 4),
  PERSON_BREATH(0, 10),
  MOST_CREW_BREATH(0, 40, 0.8),
  PERSON_HEALTH(1, 10_000),
  PERSON_BURN_SECONDS(0, 600),
  PERSON_WIND_GAIN(0, 10),
  HEAL_PER_SECOND(0, 1000),
  WARN_OXYGEN(0, 2),
  FAINT_OXYGEN(0, 2),
  FAINT_SECONDS(0.1, 600),
  REVIVE_OXYGEN(0, 2),
  REVIVE_SECONDS(0, 60),
  START_OXYGEN(0, 2),
  START_CARBON_DIOXIDE(0, 2),
  PLANT_OXYGEN_LIMIT(0, 4),
  AIR_RADIUS_METRES(0, 4),
  FIRE_OXYGEN_RATE(0, 10),
  FIRE_CARBON_DIOXIDE_SHARE(0, 1),
  FIRE_LEAST_OXYGEN(0, 2),
  FIRE_REACH_METRES(0, 8),
  FIRE_SPREAD_SECONDS(0.1, 600),
  FIRE_HARM_PER_SECOND(0, 1000),
  OVEN_FIRE_SECONDS(0, 600),
  EXTINGUISH_SECONDS(0, 60),
  EXTINGUISH_METRES(1, 8),
  REPAIR_SECONDS(0, 60),
  METEOR_WARNING_SECONDS(0, 600),
  BLAST_METRES(0, 8),
  BLAST_HARM(0, 10_000),
  PATCH_SECONDS(0, 60),
  TANK_CAPACITY(0, 100_000),
  TANK_RATE(0, 100),
  TANK_FULL_DENSITY(0, 2),
  SOLO_DISASTER_SPACING(1, 10, 1.8),
  MOST_ORDERS(1, 8),
  LAST_ORDER_SECONDS(0, 600),
  DEMAND_PER_EXTRA_HAND(0, 4),
  TIP_SHARE(0, 10),
  MISSED_ORDER_COST(0, 10_000),
  CREWMATE_SPEED_SHARE(0.1, 1),
  CREWMATE_CAUTION(0, 2),
  POCKETS(1, 5, 5),
  THROW_METRES(0, 20, 7),
  THROW_WIND_GAIN(0, 20, 2),
  KNEAD_SECONDS(0, 60, 1.5),
  RISE_SECONDS_COLD(0.1, 600, 40),
  RISE_SECONDS_WARM(0.1, 600, 7),
  WARM_HEAT(0.01, 100, 0.8),
  RISE_BONUS(0, 10, 0.4),
  OVEN_OXYGEN_RATE(0, 10, 0),
  OVEN_HEAT_RATE(0, 100, 0),
  OVEN_SMOKE_RATE(0, 100, 0),
  OVEN_PACE_THIN(0, 10, 1),
  OVEN_PACE_RICH(0.1, 10, 1),
  THIN_OXYGEN(0, 2, 0.5),
  RICH_OXYGEN(0, 2, 0.9),
  CROP_PACE_FRESH(0, 10, 1),
  CROP_PACE_STALE(0.1, 10, 1),
  MUSHROOM_PACE_FRESH(0, 1, 1),
  FRESH_CARBON_DIOXIDE(0, 2, 0.2),
  STALE_CARBON_DIOXIDE(0, 2, 0.38),
  COMPOST_RATE(0, 10, 0.15),
  VACUUM_DENSITY(0, 2, 0.2),
  DRY_SECONDS(0, 600, 1.5),
  CHOKE_SMOKE(0.01, 1000, 1000),
  CHOKE_SPEED_SHARE(0.1, 1, 1),
  DOOR_DRAUGHT(0, 10, 0),
  VENT_RATE(0, 20, 5),
  FAN_PUSH(0, 200, 14),
  AIRLOCK_WARNING_SECONDS(0, 60, 2),
  AIRLOCK_OPEN_SECONDS(0.1, 60, 4),
  DOORS_START_OPEN(0, 1, 0),
  CREWMATE_DOORS(0, 1, 1),
  CREWMATE_TEAMWORK(0, 1, 1);

  private final double least;
  private final double most;

  private final OptionalDouble inOldSaves;

  Knob(double least, double most) {
    this(least, most, OptionalDouble.empty());
  }

  Knob(double least, double most, double inOldSaves) {
    this(least, most, OptionalDouble.of(inOldSaves));
  }

  Knob(double least, double most, OptionalDouble inOldSaves) {
    this.inOldSaves = inOldSaves;
    this.least = least;
    this.most = most;
  }

  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  public double least() {
    return least;
  }

  public double most() {
    return most;
  }

  /**
   * For a knob that the tuning file in an old save lacks, the value under which it plays as it did.
   */
  public OptionalDouble inOldSaves() {
    return inOldSaves;
  }
}
