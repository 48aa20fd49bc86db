package hotplate.codebread.view.screens;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.HULL;
import static hotplate.codebread.view.models.Palette.SPACE;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.input.Action;
import hotplate.api.input.Controls;
import hotplate.api.ui.Box;
import hotplate.api.words.Text;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.catalog.Shift;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.screen.Audience;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.screen.Tab;
import hotplate.codebread.rules.screen.ViewModel;
import hotplate.codebread.view.hud.HudPainter;
import hotplate.codebread.view.models.Palette;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The shift select: tabs and a list at the left, and beside them what the marked entry holds. */
public final class SelectScreen {
  private static final float WIDTH = 490;

  /** A narrower seat has room for a head, and none for words. */
  private static final float NAMED_SEAT_WIDTH = 130;

  private SelectScreen() {}

  /** The share of the screen's width, on the left, that the list takes. */
  public static float share(Canvas canvas) {
    return Math.min(0.55f, WIDTH / canvas.width());
  }

  /** The marked entry, or the one nearest to the cursor. */
  public static Row.@Nullable Playable shown(ViewModel model) {
    Row.Playable nearest = null;
    for (int i = 0; i < model.rows().size(); i++) {
      if (model.rows().get(i) instanceof Row.Playable playable
          && (nearest == null || i <= model.cursor())) {
        nearest = playable;
      }
    }
    return nearest;
  }

  public static void draw(HudPainter hud, ViewModel model) {
    Canvas canvas = hud.canvas();
    Box side = new Box(0, 0, canvas.width() * share(canvas), canvas.height());
    Box inside = side.inset(24, 14, 24, 14);
    hud.fill(side, 0, HudPainter.CARD);
    canvas.text(hud.tr("Code Bread"), inside.x(), inside.y() + 24, HudPainter.bold(38, CHEESE));
    starCount(hud, model, inside.right(), inside.y() + 26);
    tabs(hud, model, new Box(inside.x(), inside.y() + 54, inside.width(), 36));
    Cards.rows(hud, model, inside.inset(0, 100, 0, 38));
    float y = inside.bottom() - 12;
    float x = Cards.prompt(hud, model, Action.USE, hud.tr("Choose"), inside.x(), y);
    // Where three prompts do not fit, the tabs' arrows say it.
    if (inside.width() >= 380) {
      x = Cards.prompt(hud, model, Actions.NEXT, hud.tr("Page"), x, y);
    }
    Cards.prompt(hud, model, Action.BACK, hud.tr("Leave"), x, y);

    Box rest = Box.of(canvas).inset(side.width() + 24, 18, 24, 14);
    Row.Playable shown = shown(model);
    boolean alone = shown != null && !Row.Playable.takesCrewmates(shown.shiftContent());
    seats(hud, model, alone, new Box(rest.x(), rest.bottom() - 64, rest.width(), 64));
    if (shown != null) {
      details(hud, shown, rest, model.audience().online() ? Cards.ROSTER_WIDTH : 0);
    }
  }

  private static void starCount(HudPainter hud, ViewModel model, float right, float y) {
    int earned = 0;
    int most = 0;
    for (Row row : model.rows()) {
      if (row instanceof Row.Playable playable) {
        earned += playable.best().stars();
        most += 3;
      }
    }
    if (model.tab() == Tab.VOYAGES) {
      return;
    }
    hud.painter().stars(1, 1, right - 10, y, 20);
    hud.canvas().text(earned + " / " + most, right - 26, y, HudPainter.right(17, CREAM));
  }

  private static void tabs(HudPainter hud, ViewModel model, Box box) {
    hud.canvas().text("‹", box.x() + 6, box.middleY(), HudPainter.centred(24, HudPainter.MUTED));
    hud.canvas()
        .text("›", box.right() - 6, box.middleY(), HudPainter.centred(24, HudPainter.MUTED));
    Box strip = box.inset(16, 0, 16, 0);
    float pitch = strip.width() / Tab.values().length;
    float x = strip.x();
    for (Tab tab : Tab.values()) {
      boolean open = tab == model.tab();
      TextStyle style = HudPainter.centred(18, open ? CHEESE : HudPainter.MUTED);
      hud.painter().line(hud.tr(tab.label()), x + pitch / 2, box.middleY() - 1, pitch - 6, style);
      hud.fill(
          new Box(x + 3, box.bottom() - (open ? 4 : 2), pitch - 6, open ? 4 : 2),
          2,
          open ? CHEESE : HULL);
      hud.canvas().hitArea(tab.hitArea(), x, box.y(), pitch, box.height());
      x += pitch;
    }
  }

  private static void details(HudPainter hud, Row.Playable shown, Box box, float rightMargin) {
    ShiftContent content = shown.shiftContent();
    Shift shift = content.shift();
    List<String> recipes = shift.recipes().stream().distinct().toList();
    int pizzas = Math.min(recipes.size(), (int) (box.width() / 2 / 46));
    hud.painter()
        .line(
            hud.tr(shift.name()),
            box.x(),
            box.y() + 24,
            box.width() - pizzas * 46 - 10,
            HudPainter.bold(32, CREAM).withHalo(SPACE));
    String facts =
        Cards.facts(
            hud.tr(content.ship().name()),
            shown.trip() == null
                ? ""
                : hud.trn(
                    "{0} leg to {1}",
                    "{0} legs to {1}",
                    shown.trip().plan().legs(),
                    Text.of(shown.trip().plan().destination())),
            shown.pack(),
            shown.best().score() > 0 ? hud.tr("Best {0}", shown.best().score()) : "");
    hud.painter()
        .line(
            facts, box.x(), box.y() + 56, box.width(), HudPainter.bold(15, CHEESE).withHalo(SPACE));
    String brief = brief(hud, shown);
    TextStyle style = HudPainter.plain(18, CREAM).withHalo(SPACE);
    float width = Math.max(box.width() / 2, box.width() - rightMargin);
    float height = Math.min(box.height() / 3, hud.painter().textHeight(brief, width, style));
    if (height > 60) {
      // A third line reaches the ship.
      hud.fill(new Box(box.x() - 8, box.y() + 68, width + 16, height + 4), 10, HudPainter.CARD);
    }
    hud.painter().paragraph(brief, new Box(box.x(), box.y() + 70, width, height + 1), style);
    for (int i = 0; i < pizzas; i++) {
      hud.icon(
          recipes.get(i), box.right() - 23 - (pizzas - 1 - i) * 46, box.y() + 26, 48, Color.WHITE);
    }
  }

  private static String brief(HudPainter hud, Row.Playable shown) {
    if (shown.trip() != null && !shown.trip().date().isEmpty()) {
      return hud.tr("The same ship, chart and shops for everyone who flies today.");
    }
    String brief = shown.shiftContent().shift().brief();
    return brief.isEmpty() ? "" : hud.tr(brief);
  }

  /**
   * Who would come along: the players, and unless the entry is played {@code alone} the crewmates.
   */
  private static void seats(HudPainter hud, ViewModel model, boolean alone, Box box) {
    int crewmates = 0;
    for (Row row : model.rows()) {
      crewmates += row instanceof Row.Crewmates mates ? mates.count() : 0;
    }
    float top = box.y();
    if (alone && crewmates > 0) {
      top -= 24;
      TextStyle style = HudPainter.plain(15, HudPainter.MUTED).withHalo(SPACE);
      hud.painter()
          .line(
              hud.tr("Crewmates sit the lessons out."), box.x(), box.y() - 16, box.width(), style);
    }
    int taken = model.players() + (alone ? 0 : crewmates);
    float pitch = (box.width() + 8) / Controls.MAX_PLAYERS;
    for (int seat = 0; seat < Controls.MAX_PLAYERS; seat++) {
      Box card = new Box(box.x() + seat * pitch, box.y(), pitch - 8, box.height());
      hud.fill(card, 12, HudPainter.CARD);
      hud.outline(card, 12, 2, seat < taken ? Palette.crew(seat) : HULL);
      boolean next = !model.audience().online() && seat == taken;
      if (seat < taken) {
        takenSeat(hud, model.audience(), seat, card);
      } else if (card.width() < NAMED_SEAT_WIDTH) {
        if (next) {
          String text = Cards.invitation(hud, model.players());
          TextStyle style = HudPainter.bold(14, CREAM).withHalo(SPACE);
          float height = hud.painter().textHeight(text, box.width(), style);
          hud.painter()
              .paragraph(text, new Box(box.x(), top - 6 - height, box.width(), height + 1), style);
        }
      } else {
        String text = next ? Cards.invitation(hud, model.players()) : hud.tr("Free seat");
        TextStyle style = HudPainter.centred(14, next ? CREAM : HudPainter.MUTED);
        Box words = card.inset(10, 3, 10, 3);
        float height = hud.painter().textHeight(text, words.width(), style);
        hud.painter().paragraph(text, words.centred(words.width(), height), style);
      }
    }
  }

  private static void takenSeat(HudPainter hud, Audience audience, int seat, Box card) {
    boolean person = audience.present().contains(seat);
    String name =
        !person
            ? hud.tr("Computer")
            : audience.online() && audience.local().equals(List.of(seat))
                ? hud.tr("You")
                : hud.tr("Player {0}", seat + 1);
    boolean named = card.width() >= NAMED_SEAT_WIDTH;
    hud.canvas()
        .icon(
            hud.frame().meshes().head(seat, !person, true),
            named ? card.x() + 4 : card.middleX() - 28,
            card.y() + 4,
            56,
            Color.WHITE);
    if (named) {
      hud.painter()
          .line(name, card.x() + 62, card.middleY(), card.width() - 66, HudPainter.bold(16, CREAM));
    }
  }
}
