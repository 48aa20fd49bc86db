package hotplate.codebread.rules.voyage.catalog;

import java.util.List;

/**
 * What makes a shift a voyage. Its id, name and brief are the shift's.
 *
 * @param ending what the crew reads on arriving
 * @param ramp what each leg adds to how often fires and meteors come, to what patches leak, and to
 *     the prices of air and repairs
 * @param credits what the crew starts with, as for a crew of one
 * @param upgrades the ids of those that it starts with
 * @param tankPrice of a whole tank of air, for a crew of one
 * @param repairPrice of each hole, broken prop or dead plant, for a crew of one
 * @param patchLeak square metres of air that the ship loses each second for each patch, until it is
 *     repaired
 * @param after the id of the voyage that unlocks this one, or empty
 * @param afterLegs how many of that voyage's legs must have been flown
 */
public record VoyagePlan(
    int legs,
    String destination,
    String ending,
    float ramp,
    int credits,
    List<String> upgrades,
    int tankPrice,
    int repairPrice,
    float patchLeak,
    String after,
    int afterLegs) {
  /** The factor of the ramp in a leg, counted from 0, and at the dock after it. */
  public float rampAt(int leg) {
    return 1 + ramp * leg;
  }
}
