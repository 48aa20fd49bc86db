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
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.catalog.Setup;
import hotplate.codebread.rules.catalog.Shift;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.screen.Showing;
import hotplate.codebread.rules.state.Run;
import hotplate.codebread.rules.state.World;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The shift select, the pause menu and the results. */
public final class Screens {
  private static final float SELECT_WIDTH = 490;
  private static final float ROW_PITCH = 52;

  private Screens() {}

  /** The share of the screen's width, on the left, that the shift select's list takes. */
  public static float selectShare(Canvas canvas) {
    return Math.min(0.55f, SELECT_WIDTH / canvas.width());
  }

  /** The list of shifts, and what the one shown behind it holds. */
  public static void select(Pen pen, Showing showing, Row.@Nullable Playable shown) {
    Canvas canvas = pen.canvas();
    Box side = new Box(0, 0, canvas.width() * selectShare(canvas), canvas.height());
    Box inside = side.inset(24, 18, 24, 14);
    pen.fill(side, 0, Pen.CARD);
    canvas.text("Code Bread", inside.x(), inside.y() + 26, Pen.bold(42, CHEESE));
    pen.painter()
        .line(
            "Bake pizza. Keep breathing.",
            inside.x() + 2,
            inside.y() + 62,
            inside.width(),
            Pen.plain(17, Pen.MUTED));
    rows(pen, showing, inside.inset(0, 90, 0, 38));
    float y = inside.bottom() - 12;
    float used = pen.painter().prompt(pen.prompts().label(0, Action.USE), "Choose", inside.x(), y);
    pen.painter().prompt(pen.prompts().label(0, Action.BACK), "Leave", inside.x() + used + 24, y);

    Box rest = Box.of(canvas).inset(side.width() + 24, 18, 24, 14);
    seats(pen, showing, new Box(rest.x(), rest.bottom() - 64, rest.width(), 64));
    if (shown != null) {
      details(pen, shown, rest);
    }
  }

  public static void pause(Pen pen, Showing showing, Run run) {
    Box card = card(pen, 720, Math.max(300, 96 + showing.rows().size() * ROW_PITCH));
    pen.painter()
        .line(
            "Paused: " + run.shift().name(),
            card.x(),
            card.y() + 16,
            card.width(),
            Pen.bold(28, CREAM));
    Box body = card.inset(0, 52, 0, 0);
    rows(pen, showing, body.inset(0, 0, body.width() / 2 + 12, 0));
    List<Action> actions =
        List.of(Action.USE, Actions.DROP, Actions.NEXT, Action.BACK, Actions.FLOW);
    int players = Math.max(1, showing.players());
    for (int i = 0; i < actions.size(); i++) {
      Set<String> keys = new LinkedHashSet<>();
      for (int player = 0; player < (actions.get(i).equals(Actions.FLOW) ? 1 : players); player++) {
        keys.add(pen.prompts().label(player, actions.get(i)));
      }

      float y = body.y() + 14 + i * 28;
      float x = body.middleX() + 12;
      pen.canvas().text(actions.get(i).label(), x, y, Pen.plain(15, Pen.MUTED));
      float free =
          body.right()
              - x
              - pen.canvas().textWidth(actions.get(i).label(), Pen.plain(15, Pen.MUTED))
              - 10;
      pen.painter().line(String.join(" / ", keys), body.right(), y, free, Pen.right(15, CREAM));
    }
    pen.painter()
        .paragraph(
            "Red stripes: too little oxygen. Violet dots: carbon dioxide.",
            body.inset(body.width() / 2 + 12, 152, 0, 0),
            Pen.plain(15, Pen.MUTED));
  }

  public static void results(Pen pen, Showing showing, Run run, Fanfare fanfare) {
    World world = run.world();
    Box card = card(pen, 480, 318 + showing.rows().size() * ROW_PITCH);
    Canvas canvas = pen.canvas();
    float x = card.middleX();
    // On a short screen the summary shrinks, so that two rows still fit.
    float fit = Math.max(0.4f, Math.min(1, (card.height() - 2 * ROW_PITCH) / 270));
    String title =
        switch (world.outcome) {
          case CREW_FAINTED -> "The whole crew has fainted";
          case LESSONS_DONE -> "You know the ropes!";
          case TIME_UP, PLAYING -> world.stars == 0 ? "Shift over" : "Shift complete!";
        };
    pen.painter().line(title, x, card.y() + 16 * fit, card.width(), Pen.centred(30 * fit, CREAM));
    pen.painter()
        .line(run.shift().name(), x, card.y() + 48 * fit, card.width(), Pen.centred(16, Pen.MUTED));
    for (int i = 0; i < Fanfare.STARS; i++) {
      float size = 70 * fit * (pen.stage().calm() ? 1 : fanfare.scale(i));
      pen.painter()
          .stars(i < world.stars ? 1 : 0, 1, x + (i - 1) * 80.5f * fit, card.y() + 106 * fit, size);
    }
    for (int i = 0; i < world.starScores.size() && run.shift().lessons().isEmpty(); i++) {
      canvas.text(
          world.starScores.get(i).toString(),
          x + (i - 1) * 80.5f * fit,
          card.y() + 155 * fit,
          Pen.centred(14, i < world.stars ? CHEESE : Pen.MUTED));
    }
    canvas.text(world.score + " points", x, card.y() + 198 * fit, Pen.centred(36 * fit, CHEESE));
    int best = showing.best().score();
    String record = world.score > best ? "  •  A new best!" : best > 0 ? "  •  Best " + best : "";
    pen.painter()
        .line(
            world.delivered + " delivered  •  " + world.missed + " missed" + record,
            x,
            card.y() + 238 * fit,
            card.width(),
            Pen.centred(17, CREAM));
    rows(pen, showing, card.inset(0, 270 * fit, 0, 0));
  }

  /** How to join, in the corner of a screen with a free seat. */
  public static void invite(Pen pen, int players, float x, float y) {
    pen.pill(invitation(pen, players), x, y, 13, CREAM, Pen.CARD);
  }

  private static String invitation(Pen pen, int players) {
    String next = pen.prompts().label(players, Action.USE);
    String button = pen.prompts().gamepadLabel(Action.USE);
    return "Join: " + (next.equals(button) ? "" : next + ", or ") + button + " on a gamepad";
  }

  private static Box card(Pen pen, float width, float height) {
    pen.painter().scrim();
    Box card = Box.of(pen.canvas()).inset(8).centred(width, height);
    pen.painter().panel(card);
    return card.inset(24);
  }

  private static void details(Pen pen, Row.Playable shown, Box box) {
    Setup setup = shown.setup();
    Shift shift = setup.shift();
    pen.painter()
        .line(
            shift.name(), box.x(), box.y() + 24, box.width(), Pen.bold(32, CREAM).withHalo(SPACE));
    String facts = setup.ship().name();
    facts += shown.pack().isEmpty() ? "" : "  •  " + shown.pack();
    facts += shown.best().score() > 0 ? "  •  Best " + shown.best().score() : "";
    pen.painter()
        .line(facts, box.x(), box.y() + 56, box.width(), Pen.bold(15, CHEESE).withHalo(SPACE));
    pen.painter()
        .paragraph(
            shift.brief(),
            new Box(box.x(), box.y() + 70, box.width(), 50),
            Pen.plain(18, CREAM).withHalo(SPACE));
    int pizzas = Math.min(shift.recipes().size(), (int) (box.width() / 2 / 52));
    for (int i = 0; i < pizzas; i++) {
      pen.icon(
          shift.recipes().get(i),
          box.right() - 26 - (pizzas - 1 - i) * 52,
          box.y() + 28,
          52,
          Color.WHITE);
    }
  }

  private static void seats(Pen pen, Showing showing, Box box) {
    int crewmates = 0;
    for (Row row : showing.rows()) {
      crewmates += row instanceof Row.Crewmates mates ? mates.count() : 0;
    }
    float pitch = (box.width() + 8) / Controls.MAX_PLAYERS;
    for (int seat = 0; seat < Controls.MAX_PLAYERS; seat++) {
      Box card = new Box(box.x() + seat * pitch, box.y(), pitch - 8, box.height());
      boolean person = seat < showing.players();
      boolean taken = seat < showing.players() + crewmates;
      pen.fill(card, 12, Pen.CARD);
      pen.outline(card, 12, 2, taken ? crew(seat) : HULL);
      if (taken) {
        pen.canvas()
            .icon(
                pen.stage().meshes().head(seat, !person, true),
                card.x() + 4,
                card.y() + 4,
                56,
                Color.WHITE);
        pen.painter()
            .line(
                person ? "Player " + (seat + 1) : "Computer",
                card.x() + 64,
                card.middleY(),
                card.width() - 68,
                Pen.bold(17, CREAM));
      } else {
        boolean next = seat == showing.players() + crewmates;
        String text = next ? invitation(pen, showing.players()) : "Free seat";
        TextStyle style = Pen.centred(14, next ? CREAM : Pen.MUTED);
        Box words = card.inset(10, 4, 10, 4);
        pen.painter()
            .paragraph(
                text,
                words.centred(words.width(), pen.painter().textHeight(text, words.width(), style)),
                style);
      }
    }
  }

  private static void rows(Pen pen, Showing showing, Box box) {
    pen.painter().list(showing.list(), box, showing.focus());
  }
}
