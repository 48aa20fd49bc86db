package hotplate.codebread.view.voyage;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CRUST;
import static hotplate.codebread.view.models.Palette.HULL;
import static hotplate.codebread.view.models.Palette.ICE;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.PLUM;
import static hotplate.codebread.view.models.Palette.SKY;
import static hotplate.codebread.view.models.Palette.SLATE;
import static hotplate.codebread.view.models.Palette.SPACE;
import static hotplate.codebread.view.models.Palette.STEEL;
import static hotplate.codebread.view.models.Palette.TEAL;
import static hotplate.codebread.view.models.Palette.TOMATO;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.ui.Box;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.voyage.VoyageState;
import hotplate.codebread.rules.voyage.catalog.Route;
import hotplate.codebread.rules.voyage.catalog.Sign;
import hotplate.codebread.view.hud.HudPainter;
import hotplate.kit.random.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The whole voyage as a map: where the ship has been, and all that it can still reach.
 *
 * @param marked the row of the next column that the cursor is on, or -1
 */
record StarChart(Page page, Box box, int marked) {
  private static final int STARS = 90;
  private static final float DOT_PITCH = 11;

  private record Point(float x, float y) {}

  void draw() {
    sky();
    VoyageState state = page.state();
    List<Set<Integer>> ahead = reachable();
    for (int leg = -1; leg < state.chart.size(); leg++) {
      for (int row = 0; row < (leg < 0 ? 1 : state.chart.get(leg).size()); row++) {
        for (int next : onward(leg, row)) {
          course(leg, row, next, ahead);
        }
      }
    }
    Point home = place(-1, 0);
    ChartPlaces.draw(pen(home, 17), Route.Scenery.STATION, TEAL, page.seconds());
    Point goal = place(state.chart.size(), 0);
    ChartPlaces.destination(pen(goal, radius() * 1.45f));
    page.painter()
        .paragraph(
            page.words(page.voyage().plan().destination()),
            new Box(goal.x() - 50, goal.y() + radius() * 1.45f + 6, 100, 40),
            HudPainter.centred(14, CHEESE));
    for (int leg = 0; leg < state.chart.size(); leg++) {
      for (int row = 0; row < state.chart.get(leg).size(); row++) {
        waypoint(leg, row, ahead.get(leg).contains(row));
      }
      boolean next = leg == state.path.size() && state.outcome == VoyageState.Outcome.PLAYING;
      page.canvas()
          .text(
              Integer.toString(leg + 1),
              columnX(leg),
              box.bottom() - 14,
              HudPainter.centred(14, next ? CHEESE : SLATE));
    }
    ship();
  }

  private void sky() {
    Canvas canvas = page.canvas();
    canvas.gradient(box.x(), box.y(), box.width(), box.height(), 14, SPACE.mix(HULL, 0.25f), SPACE);
    canvas.clip(box.x() + 4, box.y() + 2, box.width() - 8, box.height() - 4);
    var dice = new Dice(page.state().seed);
    for (Color tint : List.of(PLUM, TEAL, TOMATO, SKY)) {
      pen(somewhere(dice), box.height())
          .glow(0, 0, dice.between(0.14f, 0.22f), tint.withAlpha(0.13f));
    }
    for (int star = 0; star < STARS; star++) {
      pen(somewhere(dice), dice.between(0.6f, 1.5f))
          .disc(0, 0, 1, ICE.withAlpha(dice.between(0.2f, 0.7f)));
    }
    canvas.unclip();
    page.hud().outline(box, 14, 1, HULL);
  }

  private void course(int leg, int row, int next, List<Set<Integer>> ahead) {
    List<Integer> path = page.state().path;
    boolean from = leg < 0 || (leg < path.size() && path.get(leg) == row);
    boolean last = leg + 1 == page.state().chart.size();
    boolean flown =
        from
            && (last
                ? page.state().outcome == VoyageState.Outcome.ARRIVED
                : leg + 1 < path.size() && path.get(leg + 1) == next);
    Point start = place(leg, row);
    Point end = place(leg + 1, next);
    if (flown) {
      page.canvas().line(start.x(), start.y(), end.x(), end.y(), 4, CRUST);
      return;
    }
    boolean now =
        from && leg + 1 == path.size() && page.state().outcome == VoyageState.Outcome.PLAYING;
    boolean chosen = now && next == marked;
    boolean open = now || (leg >= path.size() && ahead.get(leg).contains(row));
    Color color = chosen ? CHEESE : open ? STEEL.withAlpha(0.75f) : SLATE.withAlpha(0.3f);
    float length = (float) Math.hypot(end.x() - start.x(), end.y() - start.y());
    float drift = chosen ? page.seconds() * 18 % DOT_PITCH : 0;
    for (float along = radius() * 0.9f + drift;
        along < length - radius() * 0.9f;
        along += DOT_PITCH) {
      pen(between(start, end, along / length), chosen ? 3 : 1.7f).disc(0, 0, 1, color);
    }
  }

  private void waypoint(int leg, int row, boolean reachable) {
    VoyageState state = page.state();
    VoyageState.Waypoint waypoint = state.chart.get(leg).get(row);
    Route route = page.voyage().content().route(waypoint.route());
    boolean visited = leg < state.path.size() && state.path.get(leg) == row;
    boolean offered =
        leg == state.path.size()
            && state.outcome == VoyageState.Outcome.PLAYING
            && page.voyage().ways().contains(row);
    Point at = place(leg, row);
    Pen pen = pen(at, radius());
    pen.disc(0, 0, 1.05f, SPACE.withAlpha(visited ? 1 : 0.6f));
    ChartPlaces.draw(
        pen.at(0, 0, visited ? 0.8f : 1),
        route.scenery(),
        Color.rgb(route.rgb()),
        page.seconds() + leg + 2 * row);
    if (visited) {
      pen.ring(0, 0, 1.15f, 0.1f, CRUST);
      if (leg < state.legsFlown()) {
        page.painter().stars(state.log.get(leg).stars(), 3, at.x(), at.y() + radius() + 14, 13);
      }
      return;
    }
    if (!reachable && !offered) {
      pen.disc(0, 0, 1.2f, SPACE.withAlpha(0.68f));
      return;
    }
    if (offered) {
      boolean chosen = row == marked;
      pen.ring(0, 0, chosen ? 1.4f : 1.3f, chosen ? 0.14f : 0.06f, chosen ? CHEESE : STEEL);
      int index = page.voyage().ways().indexOf(row);
      letter(page, index, at.x() - radius() * 0.95f, at.y() - radius() * 0.95f, chosen);
      page.canvas().hitArea(Row.hitArea(index), at.x() - 40, at.y() - 40, 80, 80);
    }
    List<Hazard> hazards = Hazard.of(page, route, leg);
    for (int i = 0; i < hazards.size(); i++) {
      float x = at.x() + (i - (hazards.size() - 1) / 2f) * 21;
      Signs.draw(
          page.canvas(),
          hazards.get(i).sign(),
          x,
          at.y() + radius() * (offered ? 1.4f : 1.05f) + 13,
          9);
    }
    if (!waypoint.event().isEmpty()) {
      Signs.draw(
          page.canvas(), Sign.QUESTION, at.x() + radius() * 0.9f, at.y() - radius() * 0.9f, 9);
    }
  }

  /** The mark that ties one of the two ways to its card. */
  static void letter(Page page, int index, float x, float y, boolean marked) {
    page.hud().disc(x, y, 12, marked ? CHEESE : STEEL);
    float up = index == 0 ? 1 : -1;
    new Pen(page.canvas(), x, y, 7).polygon(INK, 0, -up, 0.95f, 0.6f * up, -0.95f, 0.6f * up);
  }

  private void ship() {
    VoyageState state = page.state();
    int leg =
        state.outcome == VoyageState.Outcome.ARRIVED ? state.path.size() : state.path.size() - 1;
    Point at = place(leg, leg < 0 || leg == state.chart.size() ? 0 : state.path.get(leg));
    float above = leg == state.chart.size() ? radius() * 1.45f + 18 : radius() + 16;
    float bob = 2 * (float) Math.sin(page.seconds() * 2.5);
    ChartPlaces.ship(
        pen(new Point(at.x(), at.y() - above + bob), 16), (float) Math.sin(page.seconds() * 30));
  }

  /** For each leg, the rows that lie on some way on from the marked one, or from the ship. */
  private List<Set<Integer>> reachable() {
    VoyageState state = page.state();
    var all = new ArrayList<Set<Integer>>();
    Set<Integer> rows =
        state.outcome != VoyageState.Outcome.PLAYING
            ? Set.of()
            : marked >= 0 ? Set.of(marked) : Set.copyOf(page.voyage().ways());
    for (int leg = 0; leg < state.chart.size(); leg++) {
      if (leg < state.path.size()) {
        all.add(Set.of());
      } else {
        all.add(rows);
        List<VoyageState.Waypoint> column = state.chart.get(leg);
        rows =
            rows.stream()
                .flatMap(row -> column.get(row).next().stream())
                .collect(Collectors.toSet());
      }
    }
    return all;
  }

  private List<Integer> onward(int leg, int row) {
    if (leg < 0) {
      return List.of(0, 1);
    }
    return leg == page.state().chart.size() - 1
        ? List.of(0)
        : page.state().chart.get(leg).get(row).next();
  }

  /** Leg -1 is the home port, and the one after the last is the destination. */
  private Point place(int leg, int row) {
    List<List<VoyageState.Waypoint>> chart = page.state().chart;
    float middle = box.middleY() - 10;
    if (leg < 0 || leg == chart.size()) {
      return new Point(columnX(leg), middle);
    }
    Dice dice = new Dice(page.state().seed * 64 + leg * 4L + row);
    float pitch = box.height() * 0.29f;
    float y = middle + (row - (chart.get(leg).size() - 1) / 2f + dice.between(-0.1f, 0.1f)) * pitch;
    return new Point(columnX(leg) + dice.between(-0.07f, 0.07f) * columnPitch(), y);
  }

  private float columnX(int leg) {
    return box.x() + 34 + (leg + 1) * columnPitch();
  }

  private float columnPitch() {
    return (box.width() - 90) / (page.state().chart.size() + 1);
  }

  private float radius() {
    return Math.min(Math.min(25, box.height() * 0.062f), columnPitch() * 0.3f);
  }

  private Point somewhere(Dice dice) {
    return new Point(box.x() + dice.share() * box.width(), box.y() + dice.share() * box.height());
  }

  private Pen pen(Point at, float radius) {
    return new Pen(page.canvas(), at.x(), at.y(), radius);
  }

  private static Point between(Point from, Point to, float share) {
    return new Point(
        from.x() + (to.x() - from.x()) * share, from.y() + (to.y() - from.y()) * share);
  }
}
