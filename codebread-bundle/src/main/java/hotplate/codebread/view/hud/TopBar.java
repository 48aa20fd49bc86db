package hotplate.codebread.view.hud;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.HULL;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.LEAF;
import static hotplate.codebread.view.models.Palette.ORANGE;
import static hotplate.codebread.view.models.Palette.SPACE;
import static hotplate.codebread.view.models.Palette.TOMATO;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.game.Game;
import hotplate.api.ui.Box;
import hotplate.codebread.rules.state.Order;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import java.util.List;

/** What the whole crew shares: the orders, the clock and the score. */
public final class TopBar {
  /** How much of the screen's top it takes. */
  public static final float HEIGHT = 84;

  private static final float CARD_HEIGHT = 70;
  private static final float TOP = 7;
  private static final float SCORE_WIDTH = 216;
  private static final float TICKET_WIDTH = 196;
  private static final float URGENT_SHARE = 0.25f;
  private static final float ARRIVAL_SECONDS = 0.35f;

  private TopBar() {}

  public static void draw(HudPainter hud, ShiftState state) {
    Canvas canvas = hud.canvas();

    List<Order> orders = state.world().orders;
    float room = canvas.width() - SCORE_WIDTH - 2 * HudPainter.MARGIN;
    float pitch = Math.min(TICKET_WIDTH + 8, room / Math.max(1, orders.size()));
    for (int i = 0; i < orders.size(); i++) {
      Order order = orders.get(i);
      float age = (order.patienceTicks - order.ticksLeft) * Game.TICK_SECONDS;
      boolean timed = state.lesson() == null;
      float away = timed && !hud.frame().calm() ? Math.max(0, 1 - age / ARRIVAL_SECONDS) : 0;
      ticket(
          hud,
          order,
          timed,
          new Box(
              HudPainter.MARGIN + i * pitch, TOP - away * away * HEIGHT, pitch - 8, CARD_HEIGHT));
    }
    score(
        hud,
        state,
        new Box(canvas.width() - SCORE_WIDTH - HudPainter.MARGIN, TOP, SCORE_WIDTH, CARD_HEIGHT));
  }

  private static void ticket(HudPainter hud, Order order, boolean timed, Box place) {
    boolean urgent = timed && order.shareLeft() < URGENT_SHARE;
    float jiggle = urgent ? 1.5f * hud.frame().sway(3, order.id) : 0;
    Box box = new Box(place.x() + jiggle, place.y(), place.width(), place.height());
    hud.fill(box.inset(0, 3, 0, -3), 10, SPACE.withAlpha(0.5f));
    hud.fill(box, 10, CREAM);
    if (urgent) {
      hud.outline(box, 10, 3, TOMATO);
    }
    boolean pictured = box.width() > 150;
    if (pictured) {
      hud.icon(order.recipeId, box.x() + 33, box.middleY(), 60, Color.WHITE);
    }
    Box inside = box.inset(pictured ? 66 : 8, 0, 8, 0);
    hud.painter()
        .line(
            hud.tr(order.recipe.name()),
            inside.x(),
            box.y() + 14,
            inside.width(),
            HudPainter.bold(15, INK));
    List<String> ingredients = order.recipe.ingredients();
    float pitch = Math.min(29, inside.width() / Math.max(1, ingredients.size()));
    for (int i = 0; i < ingredients.size(); i++) {
      float x = inside.x() + (i + 0.5f) * pitch;
      hud.disc(x, box.y() + 38, Math.min(13.5f, pitch / 2), HULL);
      hud.icon(ingredients.get(i), x, box.y() + 38, Math.min(26, pitch), Color.WHITE);
    }
    if (timed) {
      Color color = urgent ? TOMATO : order.shareLeft() < 0.5f ? ORANGE : LEAF;
      hud.painter()
          .bar(
              new Box(inside.x(), box.bottom() - 14, Math.max(8, inside.width() - 36), 8),
              order.shareLeft(),
              color);
      hud.canvas()
          .text(
              HudPainter.clock(order.ticksLeft),
              inside.right(),
              box.bottom() - 10,
              HudPainter.right(13, urgent ? HudPainter.ALARM : INK));
    }
  }

  private static void score(HudPainter hud, ShiftState state, Box box) {
    Canvas canvas = hud.canvas();
    World world = state.world();
    Box inside = box.inset(14, 0, 14, 0);
    hud.fill(box, 12, HudPainter.CARD);
    if (state.lesson() != null || world.outcome == World.Outcome.LESSONS_DONE) {
      int steps = Math.max(1, state.shift().lessons().size());
      int done = state.lesson() == null ? steps : world.lesson;
      hud.painter()
          .line(
              hud.tr(state.shift().name()),
              inside.x(),
              box.y() + 22,
              inside.width(),
              HudPainter.bold(19, CREAM));
      canvas.text(
          hud.tr("{0} of {1}", Math.min(steps, done + 1), steps),
          inside.right(),
          box.y() + 50,
          HudPainter.right(14, HudPainter.MUTED));
      hud.painter()
          .bar(
              new Box(inside.x(), box.y() + 45, inside.width() - 70, 10),
              done / (float) steps,
              LEAF);
      return;
    }
    boolean closing = state.ticksLeft() < 30 * Game.TICKS_PER_SECOND;
    canvas.text(
        HudPainter.clock(state.ticksLeft()),
        inside.x(),
        box.y() + 24,
        HudPainter.bold(28, closing ? HudPainter.DANGER : CREAM));
    canvas.text(
        Integer.toString(world.score), inside.right(), box.y() + 24, HudPainter.right(28, CHEESE));
    hud.painter().stars(world.stars, 3, inside.x() + 30, box.y() + 53, 18);
    if (world.stars < world.starScores.size()) {
      hud.painter()
          .line(
              hud.tr("next star at {0}", world.starScores.get(world.stars)),
              inside.right(),
              box.y() + 53,
              inside.width() - 64,
              HudPainter.right(13, HudPainter.MUTED));
    }
  }
}
