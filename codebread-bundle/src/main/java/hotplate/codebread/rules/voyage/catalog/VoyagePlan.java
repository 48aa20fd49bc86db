package hotplate.codebread.rules.voyage.catalog;

import java.util.List;

/**
 * What makes a shift a voyage. Its id, name and brief are the shift's.
 *
 * @param ending what the crew reads on arriving
 * @param ramp how much more often fires and meteors come with each leg, as a share
 * @param credits what the crew starts with, as for a crew of one
 * @param upgrades the ids of those that it starts with
 * @param tankPrice of a whole tank of air, for a crew of one
 * @param repairPrice of each hole, broken prop or dead plant, for a crew of one
 * @param patchLeak square metres of air that a patch lets out each second, until it is repaired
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
    int afterLegs) {}
