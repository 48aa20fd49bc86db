package hotplate.host.history;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.Game;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * A history's keyframes, thinned out to fit its limits. A <i>cut</i> is a keyframe at which a
 * stretch begins: the first, each under new rules, and one a minute. Thinning spares those.
 */
final class Keyframes {
  /** All keyframes stay this near to the end, and this near to the present. */
  private static final long RECENT_TICKS = 120L * Game.TICKS_PER_SECOND;

  private static final long NEARBY_TICKS = 5L * Game.TICKS_PER_SECOND;

  /** The gap between the others, which bounds the time that a seek takes. */
  private static final long SPARSE_TICKS = 15L * Game.TICKS_PER_SECOND;

  private final History.Limits limits;
  private final NavigableMap<Long, Keyframe> byTick = new TreeMap<>();
  private final NavigableSet<Long> cuts = new TreeSet<>();

  Keyframes(Keyframe first, History.Limits limits) {
    this.limits = limits;
    put(first, true);
  }

  long firstTick() {
    return byTick.firstKey();
  }

  Keyframe atOrBefore(long tick) {
    return requireNonNull(byTick.floorEntry(tick)).getValue();
  }

  Optional<Keyframe> after(long tick) {
    return Optional.ofNullable(byTick.higherEntry(tick)).map(Map.Entry::getValue);
  }

  NavigableSet<Long> cuts() {
    return Collections.unmodifiableNavigableSet(cuts);
  }

  void put(Keyframe keyframe, boolean cut) {
    byTick.put(keyframe.tick(), keyframe);
    if (cut) {
      cuts.add(keyframe.tick());
    }
  }

  void dropAfter(long tick) {
    byTick.tailMap(tick, false).clear();
    cuts.tailSet(tick, false).clear();
  }

  /** Forgets what is beyond the limits. The keyframe that leads to the present always stays. */
  void trim(long present, long end) {
    long needed = atOrBefore(present).tick();
    long reach = atOrBefore(Math.max(firstTick(), end - limits.ticks())).tick();
    dropBefore(Math.min(needed, reach));
    // A large game gets wider gaps, and a shorter reach only once none but cuts are left.
    for (long scale = 1; ; scale *= 2) {
      thin(present, end, scale);
      if (fits() || scale * limits.everyTicks() > History.STRETCH_TICKS) {
        break;
      }
    }
    for (long tick : List.copyOf(byTick.headMap(needed, true).keySet())) {
      if (fits()) {
        break;
      }
      dropBefore(tick);
    }
  }

  private void thin(long present, long end, long scale) {
    long needed = atOrBefore(present).tick();
    List<Long> ticks = List.copyOf(byTick.keySet());
    long kept = firstTick();
    for (int at = 1; at + 1 < ticks.size(); at++) {
      long tick = ticks.get(at);
      boolean dense = end - tick <= RECENT_TICKS || Math.abs(present - tick) <= NEARBY_TICKS;
      long gap = scale * (dense ? limits.everyTicks() : SPARSE_TICKS);
      boolean spare = !dense || scale > 1;
      if (spare && tick != needed && !cuts.contains(tick) && ticks.get(at + 1) - kept <= gap) {
        byTick.remove(tick);
      } else {
        kept = tick;
      }
    }
  }

  private void dropBefore(long tick) {
    byTick.headMap(tick).keySet().removeIf(each -> !isPermanent(each));
    cuts.headSet(firstTick()).clear();
    cuts.add(firstTick());
  }

  private boolean isPermanent(long tick) {
    return limits.whole() && cuts.contains(tick);
  }

  private boolean fits() {
    long bytes = 0;
    for (Keyframe each : byTick.values()) {
      bytes += isPermanent(each.tick()) ? 0 : each.state().byteCount();
    }
    return bytes <= limits.keyframeBytes();
  }
}
