package hotplate.qubi.play;

import hotplate.api.schedule.FloatSetter;
import hotplate.qubi.rules.BoardState;
import hotplate.qubi.rules.Crate;
import hotplate.qubi.rules.Leg;
import hotplate.qubi.rules.Piece;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The board as it is drawn: a state, and how far the changes of the move under way have come. */
public final class ShownBoard {
  /** A leg, and how much of what it does to the tiles is shown, from 0 to 1. */
  public static final class Change {
    private final Leg leg;
    private float share;

    private Change(Leg leg) {
      this.leg = leg;
    }

    public Leg leg() {
      return leg;
    }

    public float share() {
      return share;
    }
  }

  /**
   * A crate on its way.
   *
   * @param sunk from 0 on the ice to 1 in a hole
   */
  public record ShownCrate(Piece piece, float x, float y, float sunk, float scale) {}

  private final List<Change> changes = new ArrayList<>();
  private BoardState start;
  private @Nullable Leg leg;
  private float legShare;

  public ShownBoard(BoardState board) {
    start = board;
  }

  /** How far a pillar or a door is up, from 0 to 1. */
  public float raised(int x, int y) {
    return blend(board -> board.raised(x, y));
  }

  /** How far snow has become ice, from 0 to 1. */
  public float packed(int x, int y) {
    return blend(board -> board.packed(x, y));
  }

  /** The state of a tile from another bundle. */
  public int state(int x, int y) {
    return (leg == null ? start : legShare < 0.5f ? leg.before() : leg.after()).state(x, y);
  }

  /** The angle of a turntable, anticlockwise in radians. After half a turn it looks as before. */
  public float turned(int x, int y) {
    if (leg == null || leg.to().x() != x || leg.to().y() != y) {
      return 0;
    }
    int sign = leg.kind() == Leg.Kind.SPIN_LEFT ? 1 : leg.kind() == Leg.Kind.SPIN_RIGHT ? -1 : 0;
    return sign * legShare * (float) Math.PI;
  }

  public List<Change> changes() {
    return Collections.unmodifiableList(changes);
  }

  public List<ShownCrate> crates() {
    List<Crate> before = (leg == null ? start : leg.before()).crates();
    List<Crate> after = leg == null ? before : leg.after().crates();
    return IntStream.range(0, before.size())
        .mapToObj(i -> between(before.get(i), after.get(i)))
        .toList();
  }

  void show(BoardState board) {
    start = board;
    leg = null;
    changes.clear();
  }

  /** Follows a leg of the move under way. */
  void follow(Leg current, float share) {
    leg = current;
    legShare = share;
  }

  /** Adds a change that has not begun, and gives the setter of its share. */
  FloatSetter expect(Leg changing) {
    var change = new Change(changing);
    changes.add(change);
    return share -> change.share = share;
  }

  private float blend(Predicate<BoardState> holds) {
    float value = holds.test(start) ? 1 : 0;
    for (Change change : changes) {
      boolean after = holds.test(change.leg.after());
      if (after != holds.test(change.leg.before())) {
        value += ((after ? 1 : 0) - value) * change.share;
      }
    }
    return value;
  }

  private ShownCrate between(Crate from, Crate to) {
    boolean jumps = leg != null && leg.kind() == Leg.Kind.CRATE_JUMP && !from.equals(to);
    float way = jumps ? Math.round(legShare) : legShare;
    float fall = Math.min(1, 2.5f * legShare * legShare);
    return new ShownCrate(
        from.piece(),
        from.tile().x() + (to.tile().x() - from.tile().x()) * way,
        from.tile().y() + (to.tile().y() - from.tile().y()) * way,
        from.sunk() == to.sunk() ? (to.sunk() ? 1 : 0) : to.sunk() ? fall : 1 - fall,
        jumps ? Math.abs(1 - 2 * legShare) : 1);
  }
}
