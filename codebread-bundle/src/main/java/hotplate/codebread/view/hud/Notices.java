package hotplate.codebread.view.hud;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.INK;

import hotplate.api.canvas.TextStyle;
import hotplate.api.input.Action;
import hotplate.api.input.Prompts;
import hotplate.api.ui.Box;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.catalog.Room;
import hotplate.codebread.rules.catalog.Shift;
import hotplate.codebread.rules.screen.Audience;
import hotplate.codebread.rules.state.Body;
import hotplate.codebread.rules.state.Event;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.RoomState;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.view.world.AnimationState;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sentences for the whole crew: the tutorial's step, news, and the alarms that stand. */
public final class Notices {
  private static final Pattern KEY = Pattern.compile("\\{([a-z-]+)}");
  private static final float NEWS_SECONDS = 4;
  private static final float BRIEF_SECONDS = 7;
  private static final int MOST_LINES = 3;

  private Notices() {}

  /** Draws them down from {@code top}. */
  public static void draw(
      HudPainter hud, ShiftState shiftState, AnimationState memory, Audience audience, float top) {
    float y = top;
    Shift.Lesson lesson = shiftState.lesson();
    if (lesson != null) {
      // A lesson takes the room that the orders leave, and so hides less of the ship.
      float lessonY =
          shiftState.world().orders.size() <= 1 && hud.canvas().width() >= 1280 ? 12 : y;
      y =
          Math.max(
              y,
              lessonY + card(hud, withKeys(lesson.text(), hud.prompts(), audience), lessonY) + 6);
    } else if (hud.frame().seconds() < BRIEF_SECONDS && !shiftState.shift().brief().isEmpty()) {
      y += card(hud, shiftState.shift().brief(), y) + 6;
    }
    List<String> lines = alarms(shiftState);
    int alarms = lines.size();
    for (AnimationState.Moment moment : memory.moments()) {
      String news =
          hud.frame().since(moment.tick()) < NEWS_SECONDS ? news(shiftState, moment.event()) : "";
      if (!news.isEmpty() && !lines.contains(news)) {
        lines.add(news);
      }
    }
    for (int i = 0; i < Math.min(MOST_LINES, lines.size()); i++) {
      hud.pill(
          lines.get(i),
          hud.canvas().width() / 2,
          y + 15 + i * 30,
          15,
          CREAM,
          i < alarms ? HudPainter.ALARM : HudPainter.CARD);
    }
  }

  /** Puts each local player's own key in place of an action's id in braces. */
  static String withKeys(String text, Prompts prompts, Audience audience) {
    return KEY.matcher(text)
        .replaceAll(match -> Matcher.quoteReplacement(keys(match, prompts, audience)));
  }

  private static String keys(MatchResult match, Prompts prompts, Audience audience) {
    Set<String> labels = new LinkedHashSet<>();
    for (Action action : Actions.CONTROLS.actions()) {
      for (int player : audience.prompted()) {
        if (action.id().equals(match.group(1))) {
          labels.add(prompts.label(player, action));
        }
      }
    }
    return labels.isEmpty() ? match.group() : "[" + String.join(" / ", labels) + "]";
  }

  private static float card(HudPainter hud, String text, float top) {
    TextStyle style = HudPainter.centred(18, INK);
    float width =
        Math.min(hud.canvas().textWidth(text, style) + 2, Math.min(760, hud.canvas().width() - 70));
    float height = hud.painter().textHeight(text, width, style);
    Box words = new Box((hud.canvas().width() - width) / 2, top + 10, width, height);
    Box card = words.inset(-20, -10, -20, -10);
    hud.fill(card.inset(-3), 17, INK);
    hud.fill(card, 14, CHEESE.mix(CREAM, 0.55f));
    hud.painter().paragraph(text, words, style);
    return card.height();
  }

  private static List<String> alarms(ShiftState shiftState) {
    List<String> alarms = new ArrayList<>();
    for (Room room : shiftState.ship().rooms()) {
      RoomState state = shiftState.world().rooms.get(room.index());
      if (state.threatened) {
        alarms.add("Meteor: " + room.name());
      }
      if (state.breached) {
        alarms.add("Hull breach: " + room.name());
      }
      if (state.burning) {
        alarms.add("Fire: " + room.name());
      }
    }
    return new ArrayList<>(
        alarms.isEmpty() ? List.of() : List.of("⚠ " + String.join("  •  ", alarms)));
  }

  private static String who(Person person) {
    return person.isComputer()
        ? person.name()
        : person.name() + " (player " + (person.player + 1) + ")";
  }

  private static String news(ShiftState shiftState, Event event) {
    List<Person> crew = shiftState.world().crew;
    String who =
        event.seat() >= 0 && event.seat() < crew.size() ? who(crew.get(event.seat())) : "Someone";
    return switch (event.kind()) {
      case ANNOUNCED -> event.what();
      case MISSED ->
          "Missed: "
              + shiftState.catalog().recipe(event.what()).name()
              + ", "
              + event.points()
              + " points";
      case STAR_EARNED -> shiftState.lesson() == null ? "★ You have earned a star!" : "";
      case FAINTED -> who + " has fainted";
      case JOINED -> who + " has come aboard";
      case LEFT -> "The computer stands in for " + who;
      case DIED -> {
        Body body = shiftState.body(event.subject());
        yield body == null ? "" : body.name() + " has died";
      }
      case LOST_TO_SPACE -> "Lost to space: " + shiftState.catalog().item(event.what()).name();
      case PATCHED -> "The hole is patched";
      case TANK_EMPTY -> "The air tank is empty";
      default -> "";
    };
  }
}
