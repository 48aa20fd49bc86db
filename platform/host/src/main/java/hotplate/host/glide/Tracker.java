package hotplate.host.glide;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Follows things from frame to frame, and gives each its offset. A scene names nothing, so a
 * thing's predecessor in the last frame is told by its kind, its place and the order of drawing.
 *
 * <p>A figure is a run of things that are drawn one after another and keep their distance from the
 * first. All of it takes the first part's offset, so that it cannot come apart.
 */
final class Tracker {
  /** Things past this many in a frame are drawn as they are. */
  static final int MAX_THINGS = 20_000;

  /** Bounds the search in a frame in which everything has changed. */
  private static final int MAX_COMPARISONS = 3 * MAX_THINGS;

  /** Favours the thing that is next in the order of drawing: it may be four times as far away. */
  private static final float IN_ORDER_WEIGHT = 1f / 16;

  /** What has once moved by itself may keep its distance from a neighbour by chance. */
  private static final int FRAMES_TO_BECOME_PART = 30;

  private static final Vector3fc NO_OFFSET = new Vector3f();

  private List<Placement> last = new ArrayList<>();
  private List<Placement> current = new ArrayList<>();
  private int lastCount;
  private int count;
  private FrameLimits limits = new FrameLimits(0, 1, false);
  private float decay;
  private int comparisonsLeft;

  /** The index in the last frame of what should be drawn next. */
  private int next;

  private @Nullable Placement firstPart;
  private @Nullable Placement firstPartBefore;
  private boolean firstPartJumped;
  private boolean isNew;

  void reset() {
    count = 0;
    lastCount = 0;
  }

  void begin(FrameLimits limits) {
    List<Placement> spare = last;
    last = current;
    current = spare;
    lastCount = count;
    count = 0;
    next = 0;
    firstPart = null;
    firstPartBefore = null;
    comparisonsLeft = MAX_COMPARISONS;
    this.limits = limits;
    decay = limits.decay();
  }

  /** Takes in this frame's next thing, and returns the offset to draw it with. */
  Vector3fc offset(int kind, int tint, float x, float y, float z) {
    isNew = false;
    if (count == MAX_THINGS || !Float.isFinite(x + y + z)) {
      return NO_OFFSET;
    }
    if (count == current.size()) {
      current.add(new Placement());
    }
    Placement now = current.get(count++);
    now.start(kind, tint, x, y, z);
    Placement before = predecessor(now);
    if (before != null) {
      follow(before, now);
    } else if (firstPart != null && firstPart.place.distance(now.place) < limits.figureRadius()) {
      now.offset.set(firstPart.offset);
    } else {
      isNew = true;
    }
    return now.offset;
  }

  /** As {@link #offset}, but a point that is new moves with the nearest of some other things. */
  Vector3fc offsetNear(Tracker things, int kind, float x, float y, float z) {
    Vector3fc offset = offset(kind, 0, x, y, z);
    if (isNew) {
      Placement now = current.get(count - 1);
      things.nearestOffset(now.place, now.offset);
    }
    return offset;
  }

  /** Looks in the last frame too, because a game may place its labels before its world. */
  private void nearestOffset(Vector3fc point, Vector3f result) {
    boolean drawn = count >= lastCount;
    List<Placement> things = drawn ? current : last;
    int size = drawn ? count : lastCount;
    float least = limits.figureRadius() * limits.figureRadius();
    for (int i = 0; i < size && comparisonsLeft > 0; i++, comparisonsLeft--) {
      Placement thing = things.get(i);
      float distance = thing.place.distanceSquared(point);
      if (distance < least) {
        least = distance;
        thing.offset.mul(drawn ? 1 : decay, result);
      }
    }
  }

  private @Nullable Placement predecessor(Placement now) {
    boolean nextPart =
        next < lastCount
            && last.get(next).kind == now.kind
            && last.get(next).tint == now.tint
            && isPart(last.get(next), now);
    // After a jump, look further: a row of like things that stands still would pass for a figure.
    if (nextPart && !firstPartJumped) {
      return last.get(next++);
    }

    float least = nextPart ? 0 : Float.MAX_VALUE;
    int found = nextPart ? next : -1;
    for (int step = 0; step < lastCount && comparisonsLeft > 0; step++, comparisonsLeft--) {
      int i = next + step < lastCount ? next + step : next + step - lastCount;
      Placement candidate = last.get(i);
      if (candidate.kind != now.kind) {
        continue;
      }
      if (isOnCourse(candidate, now)) {
        found = i;
        break;
      }
      float miss = candidate.missSquared(now.place, limits.seconds());
      float weighted = i == next ? miss * IN_ORDER_WEIGHT : miss;
      // A colour may fade as a thing moves, but what differs in both colour and place is another.
      float reach =
          candidate.tint == now.tint ? limits.longestGlide() : limits.plainStep(candidate.speed);
      if (candidate.successor == null && miss < reach * reach && weighted < least) {
        least = weighted;
        found = i;
      }
    }
    if (found < 0) {
      return null;
    }
    next = found + 1;
    return last.get(found);
  }

  private void follow(Placement before, Placement now) {
    boolean onCourse = isOnCourse(before, now);
    Placement rival = before.successor;
    if (rival != null && onCourse && !isOnCourse(before, rival)) {
      // The rival is a new thing, drawn earlier, that was taken for this one.
      rival.offset.zero();
      rival.velocity.zero();
      rival.speed = 0;
    }
    before.successor = now;
    float step = now.place.distance(before.place);
    boolean jumped = limits.corrected() && step > limits.plainStep(before.speed);
    if (jumped || limits.seconds() == 0) {
      now.velocity.set(before.velocity);
      now.speed = before.speed;
    } else if (step > 0 || before.speed > 0) {
      now.place.sub(before.place, now.velocity).div(limits.seconds());
      now.speed = Math.max(step / limits.stepSeconds(), before.speed * decay);
    }
    now.framesUntilPart =
        isPart(before, now)
            ? Math.max(0, before.framesUntilPart - (step > 0 ? 1 : 0))
            : FRAMES_TO_BECOME_PART;
    if (firstPart != null && now.framesUntilPart == 0 && !isBystander(before, onCourse)) {
      now.offset.set(firstPart.offset);
      return;
    }
    now.offset.set(before.offset);
    if (jumped) {
      now.offset.add(before.place).fma(limits.seconds(), before.velocity).sub(now.place);
    }
    float length = now.offset.mul(decay).length();
    if (length < limits.unnoticed() || length > limits.longestGlide()) {
      now.offset.zero();
    }
    firstPart = now;
    firstPartBefore = before;
    firstPartJumped = jumped;
  }

  /**
   * Whether a thing beside a figure has an offset of its own, or kept on while the figure jumped.
   */
  private boolean isBystander(Placement before, boolean onCourse) {
    return firstPartBefore == null
        || !before.offset.equals(firstPartBefore.offset)
        || (onCourse && firstPartJumped);
  }

  private boolean isOnCourse(Placement before, Placement now) {
    return before.missSquared(now.place, limits.seconds())
        <= limits.unnoticed() * limits.unnoticed();
  }

  private boolean isPart(Placement before, Placement now) {
    if (firstPart == null || firstPartBefore == null) {
      return false;
    }
    float distance = now.place.distance(firstPart.place);
    return distance < limits.figureRadius()
        && Math.abs(distance - before.place.distance(firstPartBefore.place)) < limits.figureSlack();
  }
}
