package hotplate.codebread.view.voyage;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.ICE;
import static hotplate.codebread.view.models.Palette.LEAF;
import static hotplate.codebread.view.models.Palette.ORANGE;

import hotplate.api.canvas.Color;
import hotplate.api.ui.Box;
import hotplate.api.words.Text;
import hotplate.codebread.rules.voyage.Voyage;
import hotplate.codebread.rules.voyage.VoyageCommand;
import hotplate.codebread.rules.voyage.VoyageState;
import hotplate.codebread.rules.voyage.catalog.Route;
import hotplate.codebread.rules.voyage.catalog.Sign;
import hotplate.codebread.view.hud.HudPainter;
import java.util.ArrayList;
import java.util.List;

/** The choice of the next leg's route: a card for each of the two, beside the chart. */
final class ChartScreen {
  private static final float CARDS_WIDTH = 372;
  private static final float CARD_HEIGHT = 205;
  private static final float GAP = 8;

  private ChartScreen() {}

  static void draw(Page page) {
    HudPainter hud = page.hud();
    Voyage voyage = page.voyage();
    int leg = page.state().path.size();
    page.heading(
        hud.tr("Leg {0} of {1}: choose a route", leg + 1, voyage.legs()),
        leg == 0
            ? hud.tr(
                "Bake your way to {0}. Air, plants and damage carry over, and if all of you faint, it is over.",
                Text.of(voyage.plan().destination()))
            : page.title());
    Box body = page.body();
    int marked = -1;
    float y = body.y();
    for (int i = 0; i < page.model().rows().size(); i++) {
      VoyageCommand command = page.row(i).command();
      float height = command instanceof VoyageCommand.Depart ? CARD_HEIGHT : 44;
      Box box = new Box(body.x(), y, CARDS_WIDTH, height);
      if (command instanceof VoyageCommand.Depart depart) {
        route(page, i, page.state().chart.get(leg).get(depart.row()), box);
        marked = i == page.model().cursor() ? depart.row() : marked;
      } else {
        boolean moves = command == VoyageCommand.Plain.MOVE_FURNITURE;
        page.button(i, box, moves ? hud.tr("Move the furniture") : hud.tr("Back to the shop"), "");
      }
      y += height + GAP;
    }
    if (leg == 0) {
      page.painter()
          .paragraph(
              page.title(),
              new Box(body.x() + 4, y + 4, CARDS_WIDTH, 42),
              HudPainter.plain(15, HudPainter.MUTED));
    }
    new StarChart(page, body.inset(CARDS_WIDTH + 14, 0, 0, 0), marked).draw();
    page.shipState();
    page.prompts(
        marked >= 0 ? hud.tr("Set off") : hud.tr("Choose"), leg == 0 ? "" : hud.tr("Shop"));
  }

  private static void route(Page page, int index, VoyageState.Waypoint waypoint, Box card) {
    HudPainter hud = page.hud();
    Route route = page.voyage().content().route(waypoint.route());
    page.card(index, card);
    Box inside = card.inset(16, 10, 16, 6);
    var picture = new Pen(page.canvas(), card.right() - 52, card.bottom() - 50, 36);
    ChartPlaces.draw(picture, route.scenery(), Color.rgb(route.rgb()), page.seconds());
    StarChart.letter(page, index, inside.x() + 11, inside.y() + 16, index == page.model().cursor());
    page.painter()
        .line(
            hud.tr(route.name()),
            inside.x() + 32,
            inside.y() + 16,
            inside.width() - 32,
            HudPainter.bold(22, CREAM));
    float half = inside.width() / 2;
    page.painter()
        .line(
            danger(hud, route.danger()),
            inside.x(),
            inside.y() + 44,
            half,
            HudPainter.bold(15, dangerColor(route.danger())));
    String pay = hud.tr("Pays {0}%", Math.round(page.voyage().pay(route) * 100));
    page.painter().line(pay, inside.right(), inside.y() + 44, half, HudPainter.right(15, CHEESE));
    page.painter()
        .paragraph(
            page.words(route.brief()),
            new Box(inside.x(), inside.y() + 56, inside.width(), 42),
            HudPainter.plain(15, HudPainter.MUTED));
    var lines = new ArrayList<>(Hazard.of(page, route, page.state().path.size()));
    if (lines.isEmpty()) {
      lines.add(new Hazard(Sign.SHIELD, Text.of("No hazards")));
    }
    if (!waypoint.event().isEmpty()) {
      lines.add(new Hazard(Sign.QUESTION, Text.of("Ends with an event")));
    }
    for (int i = 0; i < lines.size(); i++) {
      float y = inside.y() + 111 + i * 22;
      Signs.draw(page.canvas(), lines.get(i).sign(), inside.x() + 10, y, 9.5f);
      page.painter()
          .line(
              hud.tr(lines.get(i).text()),
              inside.x() + 28,
              y,
              inside.width() - 104,
              HudPainter.plain(15.5f, CREAM));
    }
  }

  private static String danger(HudPainter hud, int danger) {
    return switch (danger) {
      case 0 -> hud.tr("Calm");
      case 1 -> hud.tr("Tricky");
      case 2 -> hud.tr("Dangerous");
      default -> hud.tr("Deadly");
    };
  }

  private static Color dangerColor(int danger) {
    return List.of(LEAF, ICE, ORANGE, HudPainter.DANGER).get(danger);
  }
}
