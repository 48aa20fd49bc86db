package hotplate.codebread.view.voyage;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.HULL;
import static hotplate.codebread.view.models.Palette.INK;

import hotplate.api.canvas.TextStyle;
import hotplate.api.ui.Box;
import hotplate.api.words.Text;
import hotplate.codebread.rules.voyage.Dock;
import hotplate.codebread.rules.voyage.Voyage;
import hotplate.codebread.rules.voyage.VoyageState;
import hotplate.codebread.rules.voyage.catalog.Encounter;
import hotplate.codebread.rules.voyage.catalog.Sign;
import hotplate.codebread.rules.voyage.catalog.Upgrade;
import hotplate.codebread.view.hud.HudPainter;
import hotplate.codebread.view.screens.Cards;
import hotplate.codebread.view.screens.ResultsScreen;
import hotplate.codebread.view.screens.StarAnimation;
import java.util.Optional;

/** The screens between legs that are one card each: a leg's report, an event, and giving up. */
final class DockCards {
  private static final float BUTTON_PITCH = 56;
  private static final float EVENT_TEXT_WIDTH = 530;

  private DockCards() {}

  static void report(Page page, StarAnimation stars) {
    HudPainter hud = page.hud();
    Voyage voyage = page.voyage();
    VoyageState.LegResult result = page.state().log.get(page.state().log.size() - 1);
    Box card = card(page, 540, 452);
    float x = card.middleX();
    page.painter()
        .line(
            hud.tr("Leg {0} of {1} flown", page.state().path.size(), voyage.legs()),
            x,
            card.y() + 16,
            card.width(),
            HudPainter.centred(30, CREAM));
    page.painter()
        .line(
            hud.tr(voyage.route().name()),
            x,
            card.y() + 48,
            card.width(),
            HudPainter.centred(16, HudPainter.MUTED));
    ResultsScreen.stars(hud, page.shift(), stars, x, card.y() + 106, 1);
    page.painter()
        .line(
            ResultsScreen.tally(hud, page.shift().world()),
            x,
            card.y() + 190,
            card.width(),
            HudPainter.centred(17, CREAM));
    String points = hud.trn("{0} point", "{0} points", result.score());
    String pay =
        result.takings() == result.score()
            ? ""
            : hud.tr(
                "paid at {0}%",
                Math.round(100f * result.takings() / Math.max(1, result.score()) / 5) * 5);
    page.painter()
        .line(
            Cards.facts(points, pay),
            x,
            card.y() + 236,
            card.width(),
            HudPainter.centred(19, CREAM));
    int counted = Math.round(result.takings() * page.entrance(0.2f, 0.6f));
    page.painter()
        .line(
            hud.trn("+{0} credit", "+{0} credits", counted),
            x,
            card.y() + 284,
            card.width(),
            HudPainter.centred(38, CHEESE));
    page.button(
        0,
        slot(card, 0, 1),
        voyage.encounter().isPresent() ? hud.tr("Continue") : hud.tr("To the dock"),
        "");
    page.prompts(hud.tr("Choose"), "");
  }

  static void event(Page page) {
    HudPainter hud = page.hud();
    Optional<Encounter> met = page.voyage().encounter();
    boolean answered = page.state().stage == VoyageState.Stage.EVENT_RESULT || met.isEmpty();
    Optional<Encounter.Result> result = answered ? page.voyage().result() : Optional.empty();
    int rows = page.model().rows().size();
    String text =
        page.words(
            answered ? result.map(Encounter.Result::text).orElse("") : met.orElseThrow().text());
    String gains = result.map(outcome -> gains(page, outcome)).orElse("");
    TextStyle plain = HudPainter.plain(19, CREAM);
    TextStyle bold = HudPainter.bold(16.5f, CHEESE);
    float textHeight = page.painter().textHeight(text, EVENT_TEXT_WIDTH, plain) + 10;
    float gainsHeight =
        gains.isEmpty() ? 0 : page.painter().textHeight(gains, EVENT_TEXT_WIDTH, bold) + 10;
    Box card =
        card(
            page,
            EVENT_TEXT_WIDTH + 194,
            94 + Math.max(90, textHeight + gainsHeight) + rows * BUTTON_PITCH);
    var stage = new Pen(page.canvas(), card.x() + 62, card.y() + 62, 58);
    stage.box(0, 0, 1, 1, 1, HULL, INK);
    Signs.draw(
        page.canvas(), met.map(Encounter::sign).orElse(Sign.QUESTION), stage.x(), stage.y(), 38);
    Box words = card.inset(146, 0, 0, rows * BUTTON_PITCH);
    page.painter()
        .line(
            page.words(met.map(Encounter::name).orElse("")),
            words.x(),
            words.y() + 18,
            words.width(),
            HudPainter.bold(28, CREAM));
    page.painter().paragraph(text, words.inset(0, 46, 0, gainsHeight), plain);
    page.painter().paragraph(gains, words.inset(0, 46 + textHeight, 0, 0), bold);
    for (int i = 0; i < rows; i++) {
      page.button(
          i,
          slot(card, i, rows),
          answered ? hud.tr("To the dock") : label(page, met.orElseThrow().answers().get(i)),
          "");
    }
    page.prompts(hud.tr("Choose"), "");
  }

  static void givingUp(Page page) {
    HudPainter hud = page.hud();
    Box card = card(page, 560, 290);
    page.painter()
        .line(
            hud.tr("Give up the voyage?"),
            card.x(),
            card.y() + 16,
            card.width(),
            HudPainter.bold(28, CREAM));
    page.painter()
        .paragraph(
            hud.tr(
                "A leg cannot be flown again. To stop for now, quit instead: the voyage is saved as you go."),
            card.inset(0, 46, 0, 2 * BUTTON_PITCH),
            HudPainter.plain(18, CREAM));
    page.button(0, slot(card, 0, 2), hud.tr("Keep going"), "");
    page.button(1, slot(card, 1, 2), hud.tr("Give up"), "");
    page.prompts(hud.tr("Choose"), hud.tr("Keep going"));
  }

  private static String label(Page page, Encounter.Answer answer) {
    Text label = Text.of(answer.label());
    return answer.chance() >= 1
        ? page.hud().tr(label)
        : page.hud().tr("{0} ({1}% chance)", label, Math.round(answer.chance() * 100));
  }

  /** What an outcome gives or takes, in figures. */
  private static String gains(Page page, Encounter.Result result) {
    HudPainter hud = page.hud();
    int credits = Dock.forCrew(page.shift(), result.credits());
    int tank = Math.round(result.tank() * 100);
    Upgrade upgrade = page.voyage().content().upgrades().get(result.upgrade());
    return Cards.facts(
        credits == 0 ? "" : hud.tr("Credits {0}", signed(credits)),
        tank == 0 ? "" : hud.tr("Tank {0}%", signed(tank)),
        upgrade == null
            ? ""
            : hud.tr("{0}: {1}", Text.of(upgrade.name()), Text.of(upgrade.brief())));
  }

  private static String signed(int number) {
    return (number > 0 ? "+" : "−") + Math.abs(number);
  }

  private static Box card(Page page, float width, float height) {
    page.painter().scrim();
    page.shipState();
    Box card = page.box().inset(0, 0, 0, 104).centred(width, height);
    page.painter().panel(card);
    return card.inset(24);
  }

  private static Box slot(Box card, int index, int count) {
    return new Box(
        card.x(),
        card.bottom() - (count - index) * BUTTON_PITCH + 8,
        card.width(),
        BUTTON_PITCH - 8);
  }
}
