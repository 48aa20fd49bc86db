package hotplate.codebread.view.voyage;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.HULL;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.LEAF;
import static hotplate.codebread.view.models.Palette.ORANGE;
import static hotplate.codebread.view.models.Palette.SKY;
import static hotplate.codebread.view.models.Palette.SPACE;

import hotplate.api.canvas.TextStyle;
import hotplate.api.ui.Box;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.voyage.Decisions;
import hotplate.codebread.rules.voyage.Dock;
import hotplate.codebread.rules.voyage.catalog.Upgrade;
import hotplate.codebread.view.hud.HudPainter;
import hotplate.codebread.view.screens.Cards;
import java.util.List;
import java.util.function.IntFunction;

/** The dock's shop: three upgrades, of which the crew may buy one, and air and repairs. */
final class ShopScreen {
  private static final float CARD_WIDTH = 350;
  private static final float CARD_HEIGHT = 408;
  private static final float GAP = 22;

  private ShopScreen() {}

  static void draw(Page page) {
    HudPainter hud = page.hud();
    page.painter().scrim();
    page.heading(
        hud.tr("The dock after leg {0}", page.state().path.size()),
        page.voyage().hasBought()
            ? hud.tr("One upgrade a dock. There will be others at the next.")
            : hud.tr(
                "Buy one upgrade for the rest of the voyage, or keep your credits. Leave enough for air."));
    Box shelves = page.body().centred(3 * CARD_WIDTH + 2 * GAP, page.body().height());
    List<Upgrade> offers = page.voyage().offers();
    for (int i = 0; i < Decisions.SHELVES; i++) {
      float drop = 24 * (1 - page.entrance(0.06f * i, 0.25f));
      Box card =
          new Box(
              shelves.x() + i * (CARD_WIDTH + GAP),
              shelves.y() + 4 + drop,
              CARD_WIDTH,
              CARD_HEIGHT);
      page.card(i, card);
      if (i < offers.size()) {
        upgrade(page, page.row(i), offers.get(i), card);
      } else {
        page.painter()
            .line(
                hud.tr("Sold out"),
                card.middleX(),
                card.middleY(),
                card.width() - 32,
                HudPainter.centred(22, HudPainter.MUTED));
      }
    }
    IntFunction<Box> slot =
        i -> new Box(shelves.x() + i * (CARD_WIDTH + GAP), shelves.bottom() - 92, CARD_WIDTH, 82);
    page.button(3, slot.apply(0), hud.tr("Fill the tank"), tank(page));
    page.button(4, slot.apply(1), hud.tr("Repair the ship"), damage(page));
    page.button(
        5,
        slot.apply(2),
        hud.tr("On to the chart"),
        page.shift().world().breaches.isEmpty()
            ? hud.tr("Choose a route, or move the furniture.")
            : hud.tr("Unrepaired, the hull will go on losing air."));
    page.shipState();
    page.prompts(page.model().cursor() == 5 ? hud.tr("Choose") : hud.tr("Buy"), "");
  }

  private static void upgrade(Page page, Row.Decision row, Upgrade upgrade, Box card) {
    HudPainter hud = page.hud();
    Box inside = card.inset(22, 16, 22, 14);
    var stage = new Pen(page.canvas(), card.middleX(), inside.y() + 68, 62);
    stage.glow(0, 0, 0.9f, SKY.withAlpha(0.2f));
    stage.box(0, 0, 1, 1, 1, HULL, INK);
    page.picture(upgrade, stage.x(), stage.y(), 54);
    page.painter()
        .line(
            hud.tr(upgrade.name()),
            card.middleX(),
            inside.y() + 156,
            inside.width(),
            HudPainter.centred(25, CREAM));
    TextStyle style = HudPainter.plain(18.5f, CREAM).withAlign(TextStyle.Align.CENTER);
    float used =
        page.painter()
            .paragraph(
                page.words(upgrade.brief()),
                inside.inset(0, 178, 0, upgrade.drawback().isEmpty() ? 46 : 94),
                style);
    page.painter()
        .paragraph(
            page.words(upgrade.drawback()),
            inside.inset(0, 184 + used, 0, 46),
            style.withSize(16.5f).withColor(ORANGE));
    float y = inside.bottom() - 18;
    if (page.state().upgrades.contains(upgrade.id())) {
      page.painter()
          .line(hud.tr("Aboard"), card.middleX(), y, inside.width(), HudPainter.centred(22, LEAF));
    } else if (page.voyage().hasBought()) {
      hud.fill(card.inset(4), 11, SPACE.withAlpha(0.6f));
    } else if (row.allowed()) {
      page.price(row.price(), card.middleX() + 38, y, 28, CHEESE);
    } else {
      page.price(row.price(), inside.x() + 76, y, 24, HudPainter.DANGER);
      String lacking = hud.tr("{0} short", row.price() - page.state().credits);
      page.painter()
          .line(
              lacking,
              inside.right(),
              y,
              inside.width() - 90,
              HudPainter.right(17, HudPainter.DANGER));
    }
  }

  private static String tank(Page page) {
    return Dock.isFull(page.shift())
        ? page.hud().tr("It is full.")
        : page.hud().tr("Vents refill the rooms from it. Air costs more at each dock.");
  }

  private static String damage(Page page) {
    HudPainter hud = page.hud();
    List<Breach> holes = page.shift().world().breaches;
    int open = (int) holes.stream().filter(hole -> hole.stage == Breach.Phase.OPEN).count();
    int patched = holes.size() - open;
    int broken = Dock.damage(page.shift()) - holes.size();
    String list =
        Cards.facts(
            open == 0 ? "" : hud.trn("{0} open hole", "{0} open holes", open),
            patched == 0 ? "" : hud.trn("{0} leaking patch", "{0} leaking patches", patched),
            broken == 0
                ? ""
                : hud.trn("{0} thing broken or dead", "{0} things broken or dead", broken));
    return list.isEmpty() ? hud.tr("Nothing is damaged.") : list;
  }
}
