package hotplate.codebread.view.hud;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.HULL;
import static hotplate.codebread.view.models.Palette.SPACE;
import static hotplate.codebread.view.models.Palette.crew;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.input.Action;
import hotplate.api.input.Controls;
import hotplate.api.ui.Box;
import hotplate.api.ui.Focus;
import hotplate.api.ui.ItemList;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.catalog.Shift;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.screen.ViewModel;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.rules.state.World;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The shift select, the pause menu and the results. */
public final class Screens {
  private static final float SELECT_WIDTH = 490;
  private static final float ROW_PITCH = 52;

  /** What the platform's list of who is online covers at the right. */
  private static final float ROSTER_WIDTH = 220;

  private Screens() {}

  /** The share of the screen's width, on the left, that the shift select's list takes. */
  public static float selectShare(Canvas canvas) {
    return Math.min(0.55f, SELECT_WIDTH / canvas.width());
  }

  /** The list of shifts, and what the one shown behind it holds. */
  public static void select(HudPainter hud, ViewModel model, Row.@Nullable Playable shown) {
    Canvas canvas = hud.canvas();
    Box side = new Box(0, 0, canvas.width() * selectShare(canvas), canvas.height());
    Box inside = side.inset(24, 18, 24, 14);
    hud.fill(side, 0, HudPainter.CARD);
    canvas.text("Code Bread", inside.x(), inside.y() + 26, HudPainter.bold(42, CHEESE));
    hud.painter()
        .line(
            "Bake pizza. Keep breathing.",
            inside.x() + 2,
            inside.y() + 62,
            inside.width(),
            HudPainter.plain(17, HudPainter.MUTED));
    rows(hud, model, inside.inset(0, 90, 0, 38));
    float y = inside.bottom() - 12;
    int player = model.audience().prompted().get(0);
    if (!model.audience().onlyWatches()) {
      float used =
          hud.painter().prompt(hud.prompts().label(player, Action.USE), "Choose", inside.x(), y);
      hud.painter()
          .prompt(hud.prompts().label(player, Action.BACK), "Leave", inside.x() + used + 24, y);
    }

    Box rest = Box.of(canvas).inset(side.width() + 24, 18, 24, 14);
    seats(hud, model, new Box(rest.x(), rest.bottom() - 64, rest.width(), 64));
    if (shown != null) {
      details(hud, shown, rest, model.audience().online() ? ROSTER_WIDTH : 0);
    }
  }

  public static void pause(HudPainter hud, ViewModel model, ShiftState state) {
    String title = "Paused: " + state.shift().name();
    ItemList list = model.list();
    Focus focus = model.focus();
    List<Integer> players = model.audience().prompted();
    Box card = card(hud, 720, Math.max(328, 96 + list.items().size() * ROW_PITCH));
    hud.painter().line(title, card.x(), card.y() + 16, card.width(), HudPainter.bold(28, CREAM));
    Box body = card.inset(0, 52, 0, 0);
    hud.painter().list(list, body.inset(0, 0, body.width() / 2 + 12, 0), focus);
    List<Action> actions =
        List.of(Action.USE, Actions.DROP, Actions.NEXT, Actions.MARKER, Action.BACK, Actions.FLOW);

    for (int i = 0; i < actions.size(); i++) {
      Set<String> keys = new LinkedHashSet<>();
      for (int player : actions.get(i).equals(Actions.FLOW) ? players.subList(0, 1) : players) {
        keys.add(hud.prompts().label(player, actions.get(i)));
      }

      float y = body.y() + 14 + i * 28;
      float x = body.middleX() + 12;
      hud.canvas().text(actions.get(i).label(), x, y, HudPainter.plain(15, HudPainter.MUTED));
      float free =
          body.right()
              - x
              - hud.canvas()
                  .textWidth(actions.get(i).label(), HudPainter.plain(15, HudPainter.MUTED))
              - 10;
      hud.painter()
          .line(String.join(" / ", keys), body.right(), y, free, HudPainter.right(15, CREAM));
    }
    hud.painter()
        .paragraph(
            "Red stripes: too little oxygen. Violet dots: carbon dioxide.",
            body.inset(body.width() / 2 + 12, 180, 0, 0),
            HudPainter.plain(15, HudPainter.MUTED));
  }

  public static void results(
      HudPainter hud, ViewModel model, ShiftState state, StarAnimation starAnimation) {
    World world = state.world();
    Box card = card(hud, 480, 318 + model.rows().size() * ROW_PITCH);
    Canvas canvas = hud.canvas();
    float x = card.middleX();
    // On a short screen the summary shrinks, so that two rows still fit.
    float fit = Math.max(0.4f, Math.min(1, (card.height() - 2 * ROW_PITCH) / 270));
    String title =
        switch (world.outcome) {
          case CREW_FAINTED -> "The whole crew has fainted";
          case LESSONS_DONE -> "You know the ropes!";
          case TIME_UP, PLAYING -> world.stars == 0 ? "Shift over" : "Shift complete!";
        };
    hud.painter()
        .line(title, x, card.y() + 16 * fit, card.width(), HudPainter.centred(30 * fit, CREAM));
    hud.painter()
        .line(
            state.shift().name(),
            x,
            card.y() + 48 * fit,
            card.width(),
            HudPainter.centred(16, HudPainter.MUTED));
    for (int i = 0; i < StarAnimation.STARS; i++) {
      float size = 70 * fit * (hud.frame().calm() ? 1 : starAnimation.scale(i));
      hud.painter()
          .stars(i < world.stars ? 1 : 0, 1, x + (i - 1) * 80.5f * fit, card.y() + 106 * fit, size);
    }
    for (int i = 0; i < world.starScores.size() && state.shift().lessons().isEmpty(); i++) {
      canvas.text(
          world.starScores.get(i).toString(),
          x + (i - 1) * 80.5f * fit,
          card.y() + 155 * fit,
          HudPainter.centred(14, i < world.stars ? CHEESE : HudPainter.MUTED));
    }
    canvas.text(
        world.score + " points", x, card.y() + 198 * fit, HudPainter.centred(36 * fit, CHEESE));
    int best = model.best().score();
    String record =
        model.scored() && world.score > best
            ? "  •  A new best!"
            : best > 0 ? "  •  Best " + best : "";
    hud.painter()
        .line(
            world.delivered + " delivered  •  " + world.missed + " missed" + record,
            x,
            card.y() + 238 * fit,
            card.width(),
            HudPainter.centred(17, CREAM));
    rows(hud, model, card.inset(0, 270 * fit, 0, 0));
  }

  /** How to join, in the corner of a screen with a free seat. */
  public static void invite(HudPainter hud, int players, float x, float y) {
    hud.pill(invitation(hud, players), x, y, 13, CREAM, HudPainter.CARD);
  }

  private static String invitation(HudPainter hud, int players) {
    String next = hud.prompts().label(players, Action.USE);
    String button = hud.prompts().gamepadLabel(Action.USE);
    return "Join: " + (next.equals(button) ? "" : next + ", or ") + button + " on a gamepad";
  }

  private static Box card(HudPainter hud, float width, float height) {
    hud.painter().scrim();
    Box card = Box.of(hud.canvas()).inset(8).centred(width, height);
    hud.painter().panel(card);
    return card.inset(24);
  }

  private static void details(HudPainter hud, Row.Playable shown, Box box, float rightMargin) {
    ShiftContent content = shown.shiftContent();
    Shift shift = content.shift();
    hud.painter()
        .line(
            shift.name(),
            box.x(),
            box.y() + 24,
            box.width(),
            HudPainter.bold(32, CREAM).withHalo(SPACE));
    String facts = content.ship().name();
    facts += shown.pack().isEmpty() ? "" : "  •  " + shown.pack();
    facts += shown.best().score() > 0 ? "  •  Best " + shown.best().score() : "";
    hud.painter()
        .line(
            facts, box.x(), box.y() + 56, box.width(), HudPainter.bold(15, CHEESE).withHalo(SPACE));
    hud.painter()
        .paragraph(
            shift.brief(),
            new Box(
                box.x(), box.y() + 70, Math.max(box.width() / 2, box.width() - rightMargin), 50),
            HudPainter.plain(18, CREAM).withHalo(SPACE));
    int pizzas = Math.min(shift.recipes().size(), (int) (box.width() / 2 / 52));
    for (int i = 0; i < pizzas; i++) {
      hud.icon(
          shift.recipes().get(i),
          box.right() - 26 - (pizzas - 1 - i) * 52,
          box.y() + 28,
          52,
          Color.WHITE);
    }
  }

  private static void seats(HudPainter hud, ViewModel model, Box box) {
    int crewmates = 0;
    for (Row row : model.rows()) {
      crewmates += row instanceof Row.Crewmates mates ? mates.count() : 0;
    }
    float pitch = (box.width() + 8) / Controls.MAX_PLAYERS;
    for (int seat = 0; seat < Controls.MAX_PLAYERS; seat++) {
      Box card = new Box(box.x() + seat * pitch, box.y(), pitch - 8, box.height());
      boolean person = model.audience().present().contains(seat);
      String name =
          model.audience().online() && model.audience().local().equals(List.of(seat))
              ? "You"
              : "Player " + (seat + 1);
      boolean taken = seat < model.players() + crewmates;
      hud.fill(card, 12, HudPainter.CARD);
      hud.outline(card, 12, 2, taken ? crew(seat) : HULL);
      if (taken) {
        hud.canvas()
            .icon(
                hud.frame().meshes().head(seat, !person, true),
                card.x() + 4,
                card.y() + 4,
                56,
                Color.WHITE);
        hud.painter()
            .line(
                person ? name : "Computer",
                card.x() + 64,
                card.middleY(),
                card.width() - 68,
                HudPainter.bold(17, CREAM));
      } else {
        boolean next = !model.audience().online() && seat == model.players() + crewmates;
        String text = next ? invitation(hud, model.players()) : "Free seat";
        TextStyle style = HudPainter.centred(14, next ? CREAM : HudPainter.MUTED);
        Box words = card.inset(10, 4, 10, 4);
        hud.painter()
            .paragraph(
                text,
                words.centred(words.width(), hud.painter().textHeight(text, words.width(), style)),
                style);
      }
    }
  }

  private static void rows(HudPainter hud, ViewModel model, Box box) {
    hud.painter().list(model.list(), box, model.focus());
  }
}
