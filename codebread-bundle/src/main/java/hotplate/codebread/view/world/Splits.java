package hotplate.codebread.view.world;

import hotplate.codebread.rules.catalog.Tuning;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Which players are too far apart for one camera. It is kept for every group that could be sitting
 * at one machine, so it is the same on all machines, and a snapshot can hold it.
 */
public final class Splits {
  private static final float CHANGE_SECONDS = 0.6f;

  // A group splits beyond one spread, and joins up within a smaller one, so that it never flickers.
  private static final float SPLIT_X_METRES = 19;
  private static final float SPLIT_Y_METRES = 9;
  private static final float JOIN_SHARE = 0.75f;

  /** By the group's seats, a bit each. */
  private SortedMap<Integer, Split> groups = new TreeMap<>();

  /**
   * How one group is shown.
   *
   * @param seats in the order of the views, row after row, as they stood when they last parted
   * @param sinceTick when they last parted or met
   */
  public record Split(List<Integer> seats, boolean apart, int sinceTick) {
    public Split {
      seats = List.copyOf(seats);
    }

    /** From 0, one view, to 1, a view each. */
    public float share(FrameContext frame) {
      float done = frame.calm() ? 1 : FrameContext.eased(frame.since(sinceTick) / CHANGE_SECONDS);
      return apart ? done : 1 - done;
    }
  }

  /** How these people are shown. */
  public Split of(List<Person> people) {
    int group = 0;
    for (Person person : people) {
      group |= 1 << person.seat;
    }
    Split split = groups.get(group);
    return split != null && split.seats().size() == people.size() ? split : settled(people);
  }

  void ticked(World world) {
    int steered = 0;
    for (Person person : world.crew) {
      steered |= person.player == Person.COMPUTER ? 0 : 1 << person.seat;
    }
    for (int group = 1; group < 1 << world.crew.size(); group++) {
      if ((group & steered) != group || Integer.bitCount(group) < 2) {
        groups.remove(group);
        continue;
      }
      var people = new ArrayList<Person>();
      for (Person person : world.crew) {
        if ((group >> person.seat & 1) != 0) {
          people.add(person);
        }
      }
      Split split = groups.computeIfAbsent(group, unused -> settled(people));
      boolean apart = spread(people) > (split.apart() ? JOIN_SHARE : 1);
      if (apart != split.apart() && world.tick - split.sinceTick() > Tuning.ticks(CHANGE_SECONDS)) {
        groups.put(group, new Split(apart ? byPlace(people) : split.seats(), apart, world.tick));
      }
    }
  }

  /** A copy, without what no game could have saved by this tick. */
  Splits copy(int tick) {
    var copy = new Splits();
    groups.forEach(
        (group, split) -> {
          int seats = split.seats().stream().mapToInt(seat -> 1 << seat).sum();
          if (seats == group
              && split.seats().stream().distinct().filter(seat -> seat >= 0 && seat < 4).count()
                  == split.seats().size()
              && split.sinceTick() <= tick) {
            copy.groups.put(group, split);
          }
        });
    return copy;
  }

  private static Split settled(List<Person> people) {
    return new Split(byPlace(people), spread(people) > 1, -Tuning.ticks(2 * CHANGE_SECONDS));
  }

  /** 1 where they only just fit one view. */
  private static float spread(List<Person> people) {
    float spread = 0;
    for (Person one : people) {
      for (Person other : people) {
        spread = Math.max(spread, (one.x - other.x) / SPLIT_X_METRES);
        spread = Math.max(spread, (one.y - other.y) / SPLIT_Y_METRES);
      }
    }
    return spread;
  }

  /** Each gets the part of the screen that they are in already, so nobody has to cross it. */
  private static List<Integer> byPlace(List<Person> people) {
    var sorted = new ArrayList<>(people);
    sorted.sort(Comparator.comparingDouble(person -> person.y));
    for (int row = 0; row < sorted.size(); row += 2) {
      sorted
          .subList(row, Math.min(row + 2, sorted.size()))
          .sort(Comparator.comparingDouble(person -> person.x));
    }
    return sorted.stream().map(person -> person.seat).toList();
  }
}
