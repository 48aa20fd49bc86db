package hotplate.qubi.play;

import hotplate.api.schedule.Ease;
import hotplate.api.schedule.Scheduled;
import hotplate.api.schedule.Span;
import hotplate.api.schedule.Timeline;
import hotplate.qubi.rules.Cube;
import hotplate.qubi.rules.Leg;
import hotplate.qubi.rules.Pose;
import hotplate.qubi.tiles.Direction;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/**
 * The cube as it is drawn, and the animations that move it. A tile's middle is at its x and y on
 * the world's x and z.
 */
public final class CubeAnimator {
  /** The cube's side; a tile's is 1. */
  public static final float SIDE = 0.84f;

  static final int NUDGE_TICKS = 8;

  private static final float QUARTER_TURN = (float) Math.PI / 2;
  private static final float FALL_DEPTH = 1.4f;

  private final Timeline timeline;
  private final Vector3f centre = new Vector3f();
  private final Vector3f nudge = new Vector3f();
  private final Quaternionf rotation = new Quaternionf();
  private float scale = 1;
  private List<Scheduled> nudging = List.of();

  CubeAnimator(Timeline timeline) {
    this.timeline = timeline;
  }

  public Vector3f centre(Vector3f result) {
    return centre.add(nudge, result);
  }

  /** From a cube with blue on top and red at the sides. */
  public Quaternionfc rotation() {
    return rotation;
  }

  public float scale() {
    return scale;
  }

  /** A rotation that shows a pose. Opposite faces look alike, so any such one will do. */
  public static Quaternionf rotationOf(Pose pose) {
    var turn = new Quaternionf();
    switch (pose) {
      case BLUE_RED -> {}
      case BLUE_GREEN -> turn.rotateY(QUARTER_TURN);
      case RED_BLUE -> turn.rotateZ(QUARTER_TURN);
      case RED_GREEN -> turn.rotateY(QUARTER_TURN).rotateZ(QUARTER_TURN);
      case GREEN_RED -> turn.rotateX(QUARTER_TURN);
      case GREEN_BLUE -> turn.rotateY(QUARTER_TURN).rotateX(QUARTER_TURN);
      default -> {}
    }
    return turn;
  }

  void show(Cube cube) {
    centre.set(centreOf(cube));
    rotation.set(rotationOf(cube.pose()));
    scale = cube.lost() ? 0 : 1;
  }

  /** Schedules one leg. */
  void play(Leg leg, long startTick, int ticks) {
    Vector3f from = centreOf(leg.from());
    Vector3f to = centreOf(leg.to());
    switch (leg.kind()) {
      case SLIDE -> timeline.animate(Span.of(startTick, ticks, Ease.LINEAR), from, to, centre::set);
      case FLIP -> flip(Span.of(startTick, ticks, Ease.IN_OUT), leg.from(), from, to);
      case JUMP -> {
        Span vanish = Span.of(startTick, ticks / 2, Ease.IN);
        timeline.animate(vanish, 1, 0, value -> scale = value);
        appear(leg.to(), vanish.endTick(), ticks - ticks / 2);
      }
      case FALL -> {
        Span span = Span.of(startTick, ticks, leg.to().lost() ? Ease.IN : Ease.OUT);
        float end = leg.to().lost() ? 0 : 1;
        timeline.animate(span, from, to, centre::set);
        timeline.animate(span, 1 - end, end, value -> scale = value);
      }
      default -> {}
    }
  }

  /** Grows from nothing in a place. */
  void appear(Cube cube, long startTick, int ticks) {
    timeline.animate(
        Span.of(startTick, ticks, Ease.OUT),
        0,
        1,
        value -> {
          show(cube);
          scale = value;
        });
  }

  /** Leans toward what stops it, and back. */
  void nudge(Direction direction, long startTick) {
    nudging.forEach(Scheduled::cancel);
    nudge.zero();
    var lean = new Vector3f(direction.dx(), 0, direction.dy()).mul((1 - SIDE) / 2);
    Span out = Span.of(startTick, 3, Ease.OUT);
    Span back = out.then(NUDGE_TICKS - 3, Ease.IN_OUT);
    nudging =
        List.of(
            timeline.animate(out, new Vector3f(), lean, nudge::set),
            timeline.animate(back, lean, new Vector3f(), nudge::set));
  }

  private void flip(Span span, Cube cube, Vector3f from, Vector3f to) {
    Vector3f way = to.sub(from, new Vector3f());
    Quaternionf before = rotationOf(cube.pose());
    Quaternionf after = new Quaternionf().rotateAxis(QUARTER_TURN, way.z, 0, -way.x).mul(before);
    timeline.animate(span, before, after, rotation::set);
    timeline.animate(
        span,
        0,
        1,
        share -> {
          if (share == 1) {
            centre.set(to);
            return;
          }
          // The centre swings about the bottom edge, which slips by the gap between two tiles.
          double angle = QUARTER_TURN * (share - 0.5);
          double radius = SIDE / Math.sqrt(2);
          float along = (float) (SIDE / 2 + radius * Math.sin(angle) + (1 - SIDE) * share);
          centre.set(from).fma(along, way).y = (float) (radius * Math.cos(angle));
        });
  }

  private static Vector3f centreOf(Cube cube) {
    return new Vector3f(cube.x(), cube.lost() ? -FALL_DEPTH : SIDE / 2, cube.y());
  }
}
