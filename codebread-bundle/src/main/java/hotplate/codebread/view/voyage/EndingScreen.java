package hotplate.codebread.view.voyage;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.LEAF;
import static hotplate.codebread.view.models.Palette.SPACE;
import static hotplate.codebread.view.models.Palette.TOMATO;

import hotplate.api.canvas.Color;
import hotplate.api.game.Game;
import hotplate.api.input.Action;
import hotplate.api.ui.Box;
import hotplate.api.words.Text;
import hotplate.codebread.rules.screen.ViewModel;
import hotplate.codebread.rules.state.World;
import hotplate.codebread.rules.voyage.VoyageState;
import hotplate.codebread.rules.voyage.catalog.Upgrade;
import hotplate.codebread.rules.voyage.catalog.VoyagePlan;
import hotplate.codebread.view.hud.HudPainter;
import hotplate.codebread.view.screens.Cards;
import hotplate.kit.random.Dice;
import java.util.List;

/** How a voyage ended, beside the chart of the way that it took. */
final class EndingScreen {
  private static final float SIDE_WIDTH = 372;
  private static final int CONFETTI = 70;

  private EndingScreen() {}

  static void draw(Page page) {
    HudPainter hud = page.hud();
    VoyageState state = page.state();
    VoyagePlan plan = page.voyage().plan();
    boolean arrived = state.outcome == VoyageState.Outcome.ARRIVED;
    boolean fainted = page.shift().world().outcome == World.Outcome.CREW_FAINTED;
    page.heading(
        arrived
            ? hud.tr("You have reached {0}!", Text.of(plan.destination()))
            : fainted ? hud.tr("The whole crew has fainted") : hud.tr("The voyage is given up"),
        page.title());
    Box body = page.box().inset(0, 70, 0, 38);
    Box side = new Box(body.x(), body.y(), SIDE_WIDTH, body.height());
    hud.fill(side, 14, Page.RAISED.mix(SPACE, 0.4f));
    Box inside = side.inset(18, 14, 18, 14);
    String story =
        arrived
            ? page.words(plan.ending())
            : fainted
                ? hud.tr(
                    "A passing tug tows you home, asleep. The next crew will want more air in the tank.")
                : hud.tr("You turn for home, and eat the stock on the way.");
    page.painter()
        .paragraph(
            story,
            new Box(inside.x(), inside.y(), inside.width(), 150),
            HudPainter.plain(17.5f, CREAM));
    float y = inside.y() + 172;
    figure(page, hud.tr("Legs flown"), state.legsFlown() + " / " + page.voyage().legs(), inside, y);
    figure(
        page,
        hud.tr("Pizzas delivered"),
        Integer.toString(state.log.stream().mapToInt(VoyageState.LegResult::delivered).sum()),
        inside,
        y + 30);
    int stars =
        state.log.stream().limit(state.legsFlown()).mapToInt(VoyageState.LegResult::stars).sum();
    figure(page, hud.tr("Stars"), stars + " / " + 3 * page.voyage().legs(), inside, y + 60);
    figure(
        page,
        hud.tr("Takings"),
        Integer.toString(Math.round(state.takings() * page.entrance(0.2f, 1.2f))),
        inside,
        y + 90);
    page.painter()
        .line(
            record(page, arrived),
            inside.x(),
            y + 124,
            inside.width(),
            HudPainter.bold(16, CHEESE));
    float listHeight = page.model().rows().size() * Cards.ROW_PITCH - 6;
    Cards.rows(hud, page.model(), inside.inset(0, inside.height() - listHeight, 0, 0));

    Box right = body.inset(SIDE_WIDTH + 14, 0, 0, 0);
    new StarChart(page, right.inset(0, 0, 0, 112), -1).draw();
    upgrades(page, right.inset(0, right.height() - 102, 0, 0));
    if (arrived && !hud.frame().calm()) {
      confetti(page);
    }
    Cards.prompt(
        hud, page.model(), Action.USE, hud.tr("Choose"), page.box().x(), page.box().bottom() - 14);
  }

  private static String record(Page page, boolean arrived) {
    ViewModel model = page.model();
    if (model.audience().present().isEmpty()) {
      return page.hud().tr("A computer crew sets no record.");
    }
    if (arrived && model.scored() && page.state().takings() > model.best().score()) {
      return page.hud().tr("A new best!");
    }
    return model.best().score() > 0 ? page.hud().tr("Best {0}", model.best().score()) : "";
  }

  private static void figure(Page page, String name, String value, Box box, float y) {
    page.painter().line(name, box.x(), y, box.width() - 90, HudPainter.plain(17, HudPainter.MUTED));
    page.canvas().text(value, box.right(), y, HudPainter.right(20, CREAM));
  }

  private static void upgrades(Page page, Box box) {
    page.hud().fill(box, 14, Page.RAISED.mix(SPACE, 0.4f));
    List<Upgrade> owned = page.voyage().upgrades();
    if (owned.isEmpty()) {
      page.painter()
          .line(
              page.hud().tr("No upgrades"),
              box.middleX(),
              box.middleY(),
              box.width(),
              HudPainter.centred(16, HudPainter.MUTED));
    }
    float pitch = Math.min(130, (box.width() - 16) / Math.max(1, owned.size()));
    for (int i = 0; i < owned.size(); i++) {
      float x = box.middleX() + (i - (owned.size() - 1) / 2f) * pitch;
      page.picture(owned.get(i), x, box.y() + 33, 26);
      page.painter()
          .paragraph(
              page.hud().tr(owned.get(i).name()),
              new Box(x - pitch / 2 + 3, box.y() + 62, pitch - 6, 37),
              HudPainter.centred(13, CREAM));
    }
  }

  /** Toppings rain for the few seconds before the screen counts as still. */
  private static void confetti(Page page) {
    float age = (page.model().ticks() - page.model().screenTick()) * Game.TICK_SECONDS;
    var dice = new Dice(1);
    for (int i = 0; i < CONFETTI; i++) {
      float x = dice.share() * page.canvas().width() + 14 * (float) Math.sin(age * 3 + i);
      float share = (age - dice.between(0, 1.2f)) / dice.between(1.6f, 2.6f);
      Color color = dice.pick(List.of(TOMATO, CHEESE, LEAF, CREAM));
      if (share > 0 && share < 1) {
        new Pen(page.canvas(), x, share * page.canvas().height(), 7)
            .burst(2 + i % 3, 0.6f, 1, age * 4 + i, color);
      }
    }
  }
}
