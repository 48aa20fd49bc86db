package hotplate.bench.online;

import java.util.List;
import java.util.OptionalInt;

/**
 * What was measured in one frame of one guest.
 *
 * @param cpuMillis the prediction's cost, in CPU time of the frame thread
 * @param wallMillis the same by the clock, so with garbage collection and other processes
 * @param ticks how many of its clock passed
 * @param inputFrames see {@link InputDelay}
 * @param ownMetres how far a rebuild moved the guest's own player
 * @param otherMetres the same for each of the others
 * @param anyFainted whether someone lies still, and so is easy to predict
 */
record GuestFrame(
    double cpuMillis,
    double wallMillis,
    boolean rebuilt,
    int ticks,
    long ticksAhead,
    int pingMillis,
    OptionalInt inputFrames,
    double ownMetres,
    List<Double> otherMetres,
    boolean anyFainted) {}
