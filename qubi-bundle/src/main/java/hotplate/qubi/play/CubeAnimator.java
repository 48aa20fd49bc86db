package hotplate.qubi.play;

import hotplate.api.schedule.Ease;
import hotplate.api.schedule.Scheduled;
import hotplate.api.schedule.Span;
import hotplate.api.schedule.Timeline;
import hotplate.qubi.rules.Cube;
import hotplate.qubi.rules.Leg;
import hotplate.qubi.rules.Pose;
import hotplate.qubi.rules.Position;
import hotplate.qubi.tiles.Direction;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The cube as it is drawn, and the animations that move it and its board. A tile's middle is at its
 * x and y on the world's x and z.
 */
public final class CubeAnimator {
  /** The cube's side; a tile's is 1. */
  public static final float SIDE = 0.84f;

  static final int NUDGE_TICKS = 8;

  private static final int CHANGE_TICKS = 14;
  private static final float QUARTER_TURN = (float) Math.PI / 2;
  private static final float FALL_DEPTH = 1.4f;

  private final Timeline timeline;
  private final Vector3f centre = new Vector3f();
  private final Vector3f nudge = new Vector3f();
  private final Quaternionf rotation = new Quaternionf();
  private final ShownBoard board;
  private Pose pose = Pose.START;
  private float scale = 1;
  private List<Scheduled> nudging = List.of();

  CubeAnimator(Timeline timeline, Position position) {
    this.timeline = timeline;
    board = new ShownBoard(position.board());
    show(position.cube());
  }

  public Vector3f centre(Vector3f result) {
    return centre.add(nudge, result);
  }

  /** The colours of its faces before the {@link #rotation}. */
  public Pose pose() {
    return pose;
  }

  /** Of a flip or a spin under way. */
  public Quaternionfc rotation() {
    return rotation;
  }

  public float scale() {
    return scale;
  }

  public ShownBoard board() {
    return board;
  }

  void show(Position position) {
    show(position.cube());
    board.show(position.board());
  }

  /**
   * Schedules a move's legs end to end, and returns the tick at which all is still.
   *
   * @param haste by what the time that they take is divided
   */
  long play(List<Leg> legs, long startTick, int haste) {
    long tick = startTick;
    long still = startTick;
    if (!legs.isEmpty()) {
      show(new Position(legs.get(0).from(), legs.get(0).before()));
    }
    for (Leg leg : legs) {
      int ticks = leg.ticks() / haste;
      play(leg, tick, ticks);
      if (leg.kind() == Leg.Kind.PAINT || !leg.before().equals(leg.after())) {
        // Tiles take longer to change than the cube takes to pass them.
        Span span = Span.of(tick, CHANGE_TICKS / haste, Ease.IN_OUT);
        timeline.animate(span, 0, 1, board.expect(leg));
        still = span.endTick();
      }
      tick += ticks;
    }
    return Math.max(tick, still);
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

  private void show(Cube cube) {
    centre.set(centreOf(cube));
    pose = cube.pose();
    rotation.identity();
    scale = cube.lost() ? 0 : 1;
  }

  private void play(Leg leg, long startTick, int ticks) {
    Ease ease =
        switch (leg.kind()) {
          case FLIP, SPIN_LEFT, SPIN_RIGHT -> Ease.IN_OUT;
          case FALL -> leg.to().lost() ? Ease.IN : Ease.OUT;
          case SLIDE, JUMP, PAINT, CHANGE, CRATE_SLIDE, CRATE_JUMP, CRATE_FALL -> Ease.LINEAR;
        };
    timeline.animate(Span.of(startTick, ticks, ease), 0, 1, share -> show(leg, share));
  }

  private void show(Leg leg, float share) {
    board.follow(leg, share);
    show(share == 1 ? leg.to() : leg.from());
    if (share == 1) {
      return;
    }
    switch (leg.kind()) {
      case SLIDE -> centre.lerp(centreOf(leg.to()), share);
      case FLIP -> flip(centreOf(leg.to()).sub(centre), share);
      case JUMP -> {
        show(share < 0.5f ? leg.from() : leg.to());
        float away = 1 - Math.abs(1 - 2 * share);
        scale = 1 - away * away;
      }
      case FALL -> {
        centre.lerp(centreOf(leg.to()), share);
        scale = leg.to().lost() ? 1 - share : share;
      }
      case SPIN_LEFT -> rotation.rotationY(QUARTER_TURN * share);
      case SPIN_RIGHT -> rotation.rotationY(-QUARTER_TURN * share);
      case PAINT -> {
        pose = (share < 0.5f ? leg.from() : leg.to()).pose();
        centre.y -= 0.5f * share * (1 - share);
      }
      case CHANGE, CRATE_SLIDE, CRATE_JUMP, CRATE_FALL -> {}
    }
  }

  /** The centre swings about the bottom edge, which slips by the gap between two tiles. */
  private void flip(Vector3fc way, float share) {
    rotation.rotationAxis(QUARTER_TURN * share, way.z(), 0, -way.x());
    double angle = QUARTER_TURN * (share - 0.5);
    double radius = SIDE / Math.sqrt(2);
    float along = (float) (SIDE / 2 + radius * Math.sin(angle) + (1 - SIDE) * share);
    centre.fma(along, way).y = (float) (radius * Math.cos(angle));
  }

  private static Vector3f centreOf(Cube cube) {
    return new Vector3f(cube.x(), cube.lost() ? -FALL_DEPTH : SIDE / 2, cube.y());
  }
}
