package hotplate.api.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One of a model's animations. Immutable. */
public final class Clip {
  /** A named moment of a clip, such as a foot's touching the ground. */
  public record Mark(String name, float seconds) {}

  private final String name;
  private final float seconds;
  private final List<Mark> marks;

  /** All that it moves. */
  final Track.Channel[] channels;

  final Turns[] turns;

  /** The others. Those that share their times stand together, so that a key is looked for once. */
  final Track[] tracks;

  Clip(String name, float seconds, List<Mark> marks, List<Track> tracks) {
    this.name = name;
    this.seconds = seconds;
    this.marks = List.copyOf(marks);
    channels = tracks.stream().map(track -> track.channel).toArray(Track.Channel[]::new);
    Map<Boolean, List<Track>> gentle =
        tracks.stream().collect(Collectors.partitioningBy(Track::turnsGently));
    turns = byTimes(gentle.getOrDefault(true, List.of())).map(Turns::new).toArray(Turns[]::new);
    this.tracks =
        byTimes(gentle.getOrDefault(false, List.of())).flatMap(List::stream).toArray(Track[]::new);
  }

  private static Stream<List<Track>> byTimes(List<Track> tracks) {
    // An array is equal only to itself, which is the test that a pose makes.
    Map<Object, List<Track>> groups = new LinkedHashMap<>();
    tracks.forEach(
        track -> groups.computeIfAbsent(track.times, times -> new ArrayList<>()).add(track));
    return groups.values().stream();
  }

  /** Its name in the file; for a clip that has none, its number, from "0". */
  public String name() {
    return name;
  }

  /** Its length: the time of its last key. */
  public float seconds() {
    return seconds;
  }

  /** Its marks, earliest first. */
  public List<Mark> marks() {
    return marks;
  }

  /**
   * Whether a mark comes up at or after one time and before another, when the clip is played once.
   * Ask with the times of this tick and the next, and each mark comes up in exactly one tick.
   */
  public boolean passes(String mark, double fromSeconds, double toSeconds) {
    for (Mark each : marks) {
      if (each.name.equals(mark) && fromSeconds <= each.seconds && each.seconds < toSeconds) {
        return true;
      }
    }
    return false;
  }

  /** Like {@link #passes}, when the clip loops. */
  public boolean passesLooping(String mark, double fromSeconds, double toSeconds) {
    if (seconds == 0) {
      return passes(mark, fromSeconds, toSeconds);
    }
    for (Mark each : marks) {
      if (each.name.equals(mark)
          && Math.ceil((fromSeconds - each.seconds) / seconds)
              < Math.ceil((toSeconds - each.seconds) / seconds)) {
        return true;
      }
    }
    return false;
  }

  /** The time within the clip. */
  float timeAt(double sinceStart, boolean loops) {
    return (float)
        (loops && seconds > 0
            ? sinceStart - Math.floor(sinceStart / seconds) * seconds
            : sinceStart);
  }

  @Override
  public String toString() {
    return name + " (" + seconds + " s)";
  }
}
