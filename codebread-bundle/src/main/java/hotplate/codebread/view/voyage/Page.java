package hotplate.codebread.view.voyage;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.HULL;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.SKY;
import static hotplate.codebread.view.models.Palette.SLATE;
import static hotplate.codebread.view.models.Palette.SPACE;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.game.Game;
import hotplate.api.input.Action;
import hotplate.api.ui.Box;
import hotplate.api.ui.Painter;
import hotplate.api.ui.Theme;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.catalog.Look;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.screen.ViewModel;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.voyage.Dock;
import hotplate.codebread.rules.voyage.Voyage;
import hotplate.codebread.rules.voyage.VoyageState;
import hotplate.codebread.rules.voyage.catalog.Sign;
import hotplate.codebread.rules.voyage.catalog.Upgrade;
import hotplate.codebread.view.hud.HudPainter;
import hotplate.codebread.view.screens.Cards;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One frame of a voyage's screen, with what all of them show: a heading, the ship's state, and the
 * rows as buttons.
 *
 * @param box the room that the page is laid out in, 1280 by 720 less its margins
 */
record Page(HudPainter hud, ViewModel model, Voyage voyage, ShiftState shift, Box box) {
  static final Color RAISED = Color.rgb(0x232a42);

  private static final float WIDTH = 1280;
  private static final float HEIGHT = 720;

  static Page of(HudPainter screen, ViewModel model, Voyage voyage, ShiftState shift) {
    Canvas canvas = screen.canvas();
    float scale = Math.min(canvas.width() / WIDTH, canvas.height() / HEIGHT);
    HudPainter hud =
        scale >= 1
            ? screen
            : new HudPainter(new ShrunkCanvas(canvas, scale), screen.frame(), screen.prompts());
    return new Page(
        hud,
        model,
        voyage,
        shift,
        Box.of(hud.canvas()).centred(WIDTH, HEIGHT).inset(24, 14, 24, 10));
  }

  Canvas canvas() {
    return hud.canvas();
  }

  Painter painter() {
    return hud.painter();
  }

  VoyageState state() {
    return voyage.state();
  }

  /** Between the heading and the ship's state. */
  Box body() {
    return box.inset(0, 70, 0, 104);
  }

  /** Seconds for what moves on the page; the shift's own clock stands still. */
  float seconds() {
    return hud.frame().calm() ? 0 : model.ticks() * Game.TICK_SECONDS;
  }

  /** From 0 to 1 over some seconds from the page's coming up, after a delay. */
  float entrance(float delay, float seconds) {
    float age = (model.ticks() - model.screenTick()) * Game.TICK_SECONDS;
    float share = hud.frame().calm() ? 1 : Math.max(0, Math.min(1, (age - delay) / seconds));
    return 1 - (1 - share) * (1 - share);
  }

  /** Content's own words, which may be empty. */
  String words(String english) {
    return english.isEmpty() ? "" : hud.tr(english);
  }

  Row.Decision row(int index) {
    return (Row.Decision) model.rows().get(index);
  }

  void heading(String title, String line) {
    float width = box.width() - Cards.ROSTER_WIDTH;
    painter().line(title, box.x(), box.y() + 18, width, HudPainter.bold(30, CREAM).withHalo(SPACE));
    painter()
        .line(
            line,
            box.x(),
            box.y() + 48,
            width,
            HudPainter.plain(17, HudPainter.MUTED).withHalo(SPACE));
  }

  /** The voyage's name, and the seed or the day with which others can fly the same. */
  String title() {
    return Cards.facts(
        hud.tr(voyage.content().base().shift().name()),
        state().date.isEmpty()
            ? hud.tr("Seed {0}", Long.toString(state().seed))
            : hud.tr("Daily voyage of {0}", state().date));
  }

  /** The background of a row that is drawn as a card. */
  void card(int index, Box card) {
    boolean marked = model.cursor() == index;
    if (marked) {
      canvas()
          .shadow(card.x(), card.y(), card.width(), card.height(), 14, 14, CHEESE.withAlpha(0.35f));
    }
    canvas()
        .gradient(
            card.x(),
            card.y(),
            card.width(),
            card.height(),
            14,
            RAISED.mix(SLATE, marked ? 0.25f : 0.05f),
            RAISED.mix(SPACE, 0.3f));
    hud.outline(card, 14, marked ? 3.5f : 1, marked ? CHEESE : HULL);
    canvas().hitArea(Row.hitArea(index), card.x(), card.y(), card.width(), card.height());
  }

  /** A row as a button, with its price if it has one, and a second line unless that is empty. */
  void button(int index, Box button, String label, String detail) {
    Row.Decision row = row(index);
    boolean marked = model.cursor() == index;
    boolean lit = marked && row.allowed();
    Color fill = lit ? Theme.DEFAULT.accent() : RAISED;
    Color ink = lit ? INK : row.allowed() ? CREAM : HudPainter.MUTED;
    canvas()
        .gradient(
            button.x(),
            button.y(),
            button.width(),
            button.height(),
            11,
            fill.mix(Color.WHITE, lit ? 0.22f : 0.04f),
            fill);
    hud.outline(button, 11, marked ? 2.5f : 1, marked ? Theme.DEFAULT.accent() : HULL);
    canvas().hitArea(Row.hitArea(index), button.x(), button.y(), button.width(), button.height());
    Box inside = button.inset(16, 0, row.price() > 0 ? 96 : 16, 0);
    float y = detail.isEmpty() ? button.middleY() : button.y() + 22;
    painter().line(label, inside.x(), y, inside.width(), HudPainter.bold(19, ink));
    if (!detail.isEmpty()) {
      painter()
          .paragraph(
              detail,
              button.inset(16, 36, 16, 3),
              HudPainter.plain(14.5f, lit ? INK : HudPainter.MUTED));
    }
    if (row.price() > 0) {
      price(row.price(), button.right() - 16, y, 19, lit ? INK : priceColor(row.price()));
    }
  }

  Color priceColor(int price) {
    return price > state().credits ? HudPainter.DANGER : CHEESE;
  }

  /** A coin and a number, which end at x. */
  void price(int credits, float right, float y, float size, Color color) {
    TextStyle style = HudPainter.right(size, color);
    String text = Integer.toString(credits);
    canvas().text(text, right, y, style);
    Signs.draw(
        canvas(),
        Sign.COIN,
        right - canvas().textWidth(text, style) - size * 0.75f,
        y,
        size * 0.55f);
  }

  /** An upgrade's picture about a middle: the prop that it brings, or else its sign. */
  void picture(Upgrade upgrade, float x, float y, float radius) {
    if (upgrade.props().isEmpty()) {
      Signs.draw(canvas(), upgrade.sign(), x, y, radius * 0.72f);
      return;
    }
    Look look = upgrade.props().get(0).look();
    if (look.model().isEmpty()) {
      canvas()
          .icon(hud.frame().meshes().figure(look), x - radius, y - radius, 2 * radius, Color.WHITE);
    } else {
      canvas().icon(look.model(), x - radius, y - radius, 2 * radius, Color.WHITE);
    }
  }

  /** What the crew has to spend, and how its ship stands. */
  void shipState() {
    Box strip = new Box(box.x(), box.bottom() - 96, box.width(), 62);
    hud.fill(strip, 14, HudPainter.CARD);
    hud.outline(strip, 14, 1, HULL);
    float x = strip.x() + 16;
    label(Sign.COIN, hud.tr("Credits"), x, strip, 130);
    canvas()
        .text(
            Integer.toString(state().credits), x + 40, strip.y() + 42, HudPainter.bold(24, CHEESE));
    gauge(Sign.AIR, hud.tr("Air in the rooms"), Dock.airShare(shift), 0.8f, x + 140, strip);
    gauge(Sign.AIR, hud.tr("Air in the tank"), Dock.tankShare(shift), 0.4f, x + 350, strip);
    int damage = Dock.damage(shift);
    label(Sign.WRENCH, hud.tr("Damage"), x + 560, strip, 170);
    painter()
        .line(
            damage == 0 ? hud.tr("None") : hud.tr("{0} to repair", damage),
            x + 600,
            strip.y() + 42,
            130,
            HudPainter.bold(17, damage == 0 ? CREAM : HudPainter.DANGER));
    List<Upgrade> owned = voyage.upgrades();
    String names =
        owned.isEmpty()
            ? hud.tr("No upgrades yet")
            : owned.stream().map(each -> hud.tr(each.name())).collect(Collectors.joining(" • "));
    TextStyle style = HudPainter.plain(14, owned.isEmpty() ? HudPainter.MUTED : CREAM);
    Box room = strip.inset(750, 2, 12, 2);
    painter()
        .paragraph(
            names,
            room.centred(room.width(), painter().textHeight(names, room.width(), style)),
            style);
  }

  /** The keys, along the bottom; {@code back} opens the pause menu where it has no meaning here. */
  void prompts(String use, String back) {
    float y = box.bottom() - 14;
    if (model.audience().present().isEmpty()) {
      painter()
          .line(
              hud.tr("The crewmates decide."),
              box.x(),
              y,
              box.width(),
              HudPainter.plain(17, HudPainter.MUTED));
      return;
    }
    float x = Cards.prompt(hud, model, Action.USE, use, box.x(), y);
    float end =
        back.isEmpty()
            ? Cards.prompt(hud, model, Actions.PAUSE_MENU, hud.tr("Save, settings"), x, y)
            : Cards.prompt(hud, model, Action.BACK, back, x, y);
    canvas().hitArea(Row.DONE, x, y - 16, end - x, 32);
  }

  private void gauge(Sign sign, String name, float share, float low, float x, Box strip) {
    label(sign, name, x, strip, 200);
    Color color = share < low ? HudPainter.DANGER : SKY;
    painter().bar(new Box(x + 40, strip.y() + 36, 100, 12), share, color);
    canvas()
        .text(
            Math.round(share * 100) + "%",
            x + 146,
            strip.y() + 42,
            HudPainter.bold(16, share < low ? color : CREAM));
  }

  private void label(Sign sign, String name, float x, Box strip, float width) {
    Signs.draw(canvas(), sign, x + 15, strip.middleY(), 15);
    painter()
        .line(name, x + 40, strip.y() + 18, width - 40, HudPainter.plain(14, HudPainter.MUTED));
  }
}
