package hotplate.codebread.view.hud;

import hotplate.api.canvas.Color;
import hotplate.api.scene.View;
import hotplate.api.ui.Box;
import hotplate.codebread.view.models.Palette;
import java.util.List;
import org.joml.Vector2f;

/** Finds where on one view's canvas a place aboard is, and points at it if it is out of sight. */
final class Anchor {
  /** How far an arrow's middle keeps from an edge or a panel. */
  private static final float ARROW_UNITS = 36;

  /** The place that was last found. */
  final Vector2f point = new Vector2f();

  /** The part of the view that the top bar and the gauges leave free. */
  final Box clear;

  private final HudPainter hud;
  private final View view;
  private final List<Box> covers;

  /** Nothing counts as seen under one of the {@code covers}. */
  Anchor(HudPainter hud, View view, Box clear, List<Box> covers) {
    this.hud = hud;
    this.view = view;
    this.clear = clear;
    this.covers = covers;
  }

  boolean find(float x, float y, float z) {
    return view.project(x, y, z, point);
  }

  boolean seen(float x, float y, float z) {
    if (!find(x, y, z) || !holds(clear, 0)) {
      return false;
    }
    for (Box cover : covers) {
      if (holds(cover, 0)) {
        return false;
      }
    }
    return true;
  }

  /** Whether a label of this size about the point would be wholly in sight. */
  boolean fits(float width, float height) {
    if (!holds(clear.inset(width / 2, height / 2, width / 2, height / 2), 0)) {
      return false;
    }
    for (Box cover : covers) {
      if (holds(cover.inset(-width / 2, -height / 2, -width / 2, -height / 2), 0)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Finds a place above a thing. If either is out of sight, moves the point into sight and draws an
   * arrow there.
   *
   * @return whether both are in sight
   */
  boolean track(float x, float y, float z, Color color) {
    boolean thingSeen =
        seen(x, 0.3f, z) && holds(clear.inset(ARROW_UNITS / 2, 0, ARROW_UNITS / 2, 0), 0);
    if (thingSeen && seen(x, y, z)) {
      return true;
    }
    if (!find(x, 0.3f, z)) {
      point.set(clear.middleX(), clear.bottom() + clear.height());
    }
    var target = new Vector2f(point);
    Box edge = clear.inset(ARROW_UNITS);
    float dx = point.x - edge.middleX();
    float dy = point.y - edge.middleY();
    float share = Math.min(edge.width() / 2 / Math.abs(dx), edge.height() / 2 / Math.abs(dy));
    if (thingSeen) {
      point.set(Math.max(edge.x(), Math.min(edge.right(), point.x)), point.y + 1.5f * ARROW_UNITS);
    } else if (share < 1) {
      point.set(edge.middleX() + dx * share, edge.middleY() + dy * share);
    }
    for (Box cover : covers) {
      if (holds(cover, ARROW_UNITS - 4)) {
        point.y =
            cover.middleY() > clear.middleY()
                ? cover.y() - ARROW_UNITS
                : cover.bottom() + ARROW_UNITS;
      }
    }
    arrow(target.sub(point), color);
    return false;
  }

  private void arrow(Vector2f toward, Color color) {
    float length = toward.length();
    if (length > 0) {
      float ux = toward.x / length;
      float uy = toward.y / length;
      hud.canvas()
          .polygon(
              color,
              point.x + ux * 33,
              point.y + uy * 33,
              point.x + ux * 14 - uy * 13,
              point.y + uy * 14 + ux * 13,
              point.x + ux * 14 + uy * 13,
              point.y + uy * 14 - ux * 13);
    }
    hud.disc(point.x, point.y, 20, color);
    hud.disc(point.x, point.y, 18, Palette.INK);
  }

  /** Whether the point is in a box, or within a margin round it. */
  boolean holds(Box box, float margin) {
    return point.x > box.x() - margin
        && point.x < box.right() + margin
        && point.y > box.y() - margin
        && point.y < box.bottom() + margin;
  }
}
