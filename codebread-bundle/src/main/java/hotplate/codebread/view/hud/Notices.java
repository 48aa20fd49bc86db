package hotplate.codebread.view.hud;

import static hotplate.codebread.view.models.Palette.CHEESE;
import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.INK;

import hotplate.api.canvas.TextStyle;
import hotplate.api.input.Action;
import hotplate.api.input.Prompts;
import hotplate.api.ui.Box;
import hotplate.api.words.Text;
import hotplate.codebread.controls.Actions;
import hotplate.codebread.rules.catalog.Nouns;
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
public record Notices(HudPainter hud, ShiftState state, AnimationState memory, Audience audience) {
  /** The height of the band between an upper and a lower view. */
  public static final float DIVIDER_HEIGHT = 26;

  /** How long a shift's brief shows. */
  public static final float BRIEF_SECONDS = 7;

  private static final Pattern KEY = Pattern.compile("\\{([a-z-]+)}");
  private static final float NEWS_SECONDS = 4;

  private static final int MOST_NEWS = 2;

  /** Draws them under the top bar, and says what they cover. */
  public List<Box> draw() {
    var covers = new ArrayList<>(card());
    float y = Math.max(TopBar.HEIGHT + 2, covers.isEmpty() ? 0 : covers.get(0).bottom() + 4) + 14;
    float x = hud.canvas().width() / 2;
    String alarms = alarms();
    if (!alarms.isEmpty()) {
      covers.add(hud.pill(alarms, x, y, 15, CREAM, HudPainter.ALARM));
      y += 30;
    }
    for (String line : news()) {
      covers.add(hud.pill(line, x, y, 15, CREAM, HudPainter.CARD));
      y += 30;
    }
    return covers;
  }

  /** The same for quarter views, which are too low to lie under a banner. */
  public List<Box> drawOnDivider(float y) {
    float width = hud.canvas().width();
    String alarms = alarms();
    List<String> news = news();
    float room = alarms.isEmpty() || news.isEmpty() ? 1 : 0.6f;
    if (!alarms.isEmpty()) {
      hud.pill(alarms, width * room / 2, y, 14, CREAM, HudPainter.ALARM, width * room - 8);
    }
    if (!news.isEmpty()) {
      float left = alarms.isEmpty() ? 0 : width * room;
      String latest = news.get(news.size() - 1);
      hud.pill(latest, (left + width) / 2, y, 14, CREAM, HudPainter.CARD, width - left - 8);
    }
    var covers = new ArrayList<>(card());
    covers.add(new Box(0, y - DIVIDER_HEIGHT / 2, width, DIVIDER_HEIGHT));
    return covers;
  }

  /** The lesson, or at a shift's start its brief. */
  private List<Box> card() {
    Shift.Lesson lesson = state.lesson();
    if (lesson != null) {
      // A lesson takes the room that the orders leave, and so hides less of the ship.
      boolean inBar = state.world().orders.size() <= 1 && hud.canvas().width() >= 1280;
      String text = withKeys(hud.tr(lesson.text()), hud.prompts(), audience);
      return List.of(card(text, inBar ? 10 : TopBar.HEIGHT + 4));
    }
    String brief = state.shift().brief();
    return hud.frame().seconds() < BRIEF_SECONDS && !brief.isEmpty()
        ? List.of(card(hud.tr(brief), TopBar.HEIGHT + 4))
        : List.of();
  }

  /** The latest, oldest first. */
  private List<String> news() {
    var lines = new ArrayList<String>();
    for (AnimationState.Moment moment : memory.moments()) {
      String news =
          hud.frame().since(moment.tick()) < NEWS_SECONDS
              ? hud.tr(news(state, moment.event()))
              : "";
      if (!news.isEmpty() && !lines.contains(news)) {
        lines.add(news);
      }
    }
    return lines.subList(Math.max(0, lines.size() - MOST_NEWS), lines.size());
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

  private Box card(String text, float top) {
    TextStyle style = HudPainter.centred(18, INK);
    float width =
        Math.min(hud.canvas().textWidth(text, style) + 2, Math.min(760, hud.canvas().width() - 70));
    float height = hud.painter().textHeight(text, width, style);
    // Lines of like length read better than a full one and a stray word.
    float even = hud.canvas().textWidth(text, style) / 2 + 70;
    if (even < width && hud.painter().textHeight(text, even, style) == height) {
      width = even;
    }
    Box words = new Box((hud.canvas().width() - width) / 2, top + 10, width, height);
    Box card = words.inset(-20, -10, -20, -10);
    hud.fill(card.inset(-3), 17, INK);
    hud.fill(card, 14, CHEESE.mix(CREAM, 0.55f));
    hud.painter().paragraph(text, words, style);
    return card.inset(-3);
  }

  private String alarms() {
    List<String> alarms = new ArrayList<>();
    for (Room room : state.ship().rooms()) {
      RoomState now = state.world().rooms.get(room.index());
      if (now.threatened) {
        alarms.add(hud.tr("Meteor: {0}", Nouns.name(room.name())));
      }
      if (now.breached) {
        alarms.add(hud.tr("Hull breach: {0}", Nouns.name(room.name())));
      }
      if (now.burning) {
        alarms.add(hud.tr("Fire: {0}", Nouns.name(room.name())));
      }
    }
    return alarms.isEmpty() ? "" : "⚠ " + String.join("  •  ", alarms);
  }

  private static Text who(Person person) {
    return person.isComputer()
        ? Text.verbatim(person.name())
        : Text.of("{0} (player {1})", person.name(), person.player + 1);
  }

  private static Text news(ShiftState state, Event event) {
    List<Person> crew = state.world().crew;
    Text who =
        event.seat() >= 0 && event.seat() < crew.size() ? who(crew.get(event.seat())) : Text.EMPTY;
    return switch (event.kind()) {
      case ANNOUNCED -> Text.of(event.what());
      case MISSED ->
          Text.of(
              "Missed: {0}, {1} points",
              Nouns.name(state.catalog().recipe(event.what()).name()), event.points());
      case STAR_EARNED ->
          state.lesson() == null ? Text.of("★ You have earned a star!") : Text.EMPTY;
      case FAINTED -> Text.of("{0} has fainted", who);
      case JOINED -> Text.of("{0} has come aboard", who);
      case LEFT -> Text.of("The computer stands in for {0}", who);
      case DIED -> {
        Body body = state.body(event.subject());
        yield body == null ? Text.EMPTY : Text.of("{0} has died", Nouns.name(body.name()));
      }
      case LOST_TO_SPACE ->
          Text.of("Lost to space: {0}", Nouns.name(state.catalog().item(event.what()).name()));
      case PATCHED -> Text.of("The hole is patched");
      case TANK_EMPTY -> Text.of("The air tank is empty");
      default -> Text.EMPTY;
    };
  }
}
