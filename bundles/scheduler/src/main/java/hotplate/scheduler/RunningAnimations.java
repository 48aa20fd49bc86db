package hotplate.scheduler;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The animations that have begun, in the order of their starts: the loop that runs each frame. */
final class RunningAnimations {
  private static final Comparator<Animation> BY_START =
      Comparator.<Animation>comparingLong(a -> a.startTick).thenComparingLong(a -> a.sequence);

  private final List<Animation> animations = new ArrayList<>();
  private boolean sorted = true;
  private boolean anyRetired;

  void add(Animation animation) {
    if (!animations.isEmpty()
        && BY_START.compare(animations.get(animations.size() - 1), animation) > 0) {
      sorted = false;
    }
    animations.add(animation);
  }

  /** Notes that one may have ended. All such leave together, before the next pass. */
  void noteRetired() {
    anyRetired = true;
  }

  void show(long tick, float alpha) {
    dropRetired();
    if (!sorted) {
      animations.sort(BY_START);
      sorted = true;
    }
    for (int i = 0, count = animations.size(); i < count; i++) {
      animations.get(i).show(tick, alpha);
    }
  }

  /** In place, because {@code removeIf} allocates. */
  void dropRetired() {
    if (!anyRetired) {
      return;
    }
    anyRetired = false;
    int kept = 0;
    for (int i = 0, count = animations.size(); i < count; i++) {
      Animation animation = animations.get(i);
      if (animation.pending()) {
        animations.set(kept++, animation);
      }
    }
    while (animations.size() > kept) {
      animations.remove(animations.size() - 1);
    }
  }
}
