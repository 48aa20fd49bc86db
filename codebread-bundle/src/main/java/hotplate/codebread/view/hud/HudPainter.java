package hotplate.codebread.view.hud;

import static hotplate.codebread.view.models.Palette.CREAM;
import static hotplate.codebread.view.models.Palette.INK;
import static hotplate.codebread.view.models.Palette.crew;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.game.Game;
import hotplate.api.input.Action;
import hotplate.api.input.Prompts;
import hotplate.api.ui.Box;
import hotplate.api.ui.Painter;
import hotplate.api.ui.Theme;
import hotplate.api.words.Text;
import hotplate.codebread.rules.catalog.ItemKind;
import hotplate.codebread.rules.state.Item;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.view.world.FrameContext;

/** Draws on one canvas in the game's style, for one frame. */
public record HudPainter(Painter painter, FrameContext frame, Prompts prompts) {
  public static final Color CARD = new Color(0xe8161b2e);
  public static final Color MUTED = Color.rgb(0xaab3cc);
  public static final Color DANGER = Color.rgb(0xff7a66);
  public static final Color ALARM = Color.rgb(0xc42d1c);
  public static final float MARGIN = 10;

  public HudPainter(Canvas canvas, FrameContext frame, Prompts prompts) {
    this(new Painter(canvas, Theme.DEFAULT), frame, prompts);
  }

  public Canvas canvas() {
    return painter.canvas();
  }

  /** A message in the player's language. */
  public String tr(String message, Object... arguments) {
    return frame.words().tr(message, arguments);
  }

  public String tr(Text text) {
    return frame.words().tr(text);
  }

  /** A message whose form depends on a count. */
  public String trn(String one, String many, long count, Object... more) {
    return frame.words().trn(one, many, count, more);
  }

  public static TextStyle plain(float size, Color color) {
    return TextStyle.of(size, color);
  }

  public static TextStyle bold(float size, Color color) {
    return TextStyle.of(size, color).withBold();
  }

  public static TextStyle centred(float size, Color color) {
    return bold(size, color).withAlign(TextStyle.Align.CENTER);
  }

  public static TextStyle right(float size, Color color) {
    return bold(size, color).withAlign(TextStyle.Align.RIGHT);
  }

  /** Minutes and seconds, rounded up. */
  public static String clock(int ticks) {
    int seconds = (ticks + Game.TICKS_PER_SECOND - 1) / Game.TICKS_PER_SECOND;
    return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
  }

  public void fill(Box box, float radius, Color color) {
    canvas().panel(box.x(), box.y(), box.width(), box.height(), radius, color);
  }

  public void outline(Box box, float radius, float thickness, Color color) {
    canvas().outline(box.x(), box.y(), box.width(), box.height(), radius, thickness, color);
  }

  public void disc(float x, float y, float radius, Color color) {
    canvas().panel(x - radius, y - radius, radius * 2, radius * 2, radius, color);
  }

  /** A line of text on a pill, about a middle. */
  public Box pill(String text, float x, float y, float size, Color ink, Color paper) {
    return pill(text, x, y, size, ink, paper, canvas().width() - 8);
  }

  /** The same, no wider than given; says what it covers. */
  Box pill(String text, float x, float y, float size, Color ink, Color paper, float most) {
    TextStyle style = centred(size, ink);
    float width = Math.min(canvas().textWidth(text, style) + size * 1.4f, most);
    float middle = within(x, width);
    var box = new Box(middle - width / 2, y - size * 0.9f, width, size * 1.8f);
    fill(box, size * 0.9f, paper);
    painter.line(text, middle, y, width - size, style);
    return box;
  }

  /** The x nearest to the one given at which something of this width is wholly on the canvas. */
  float within(float middleX, float width) {
    return Math.max(width / 2 + 4, Math.min(canvas().width() - width / 2 - 4, middleX));
  }

  /** An item's picture, about a middle. */
  public void icon(String itemId, float x, float y, float size, Color tint) {
    ItemKind kind = frame.meshes().catalog().item(itemId);
    if (kind.look().model().isEmpty()) {
      canvas().icon(frame.meshes().icon(kind), x - size / 2, y - size / 2, size, tint);
    } else {
      canvas().icon(kind.look().model(), x - size / 2, y - size / 2, size, tint);
    }
  }

  /** The same for an item as it is now, such as dough with its toppings. */
  void icon(Item item, float x, float y, float size) {
    if (item.kind.look().model().isEmpty()) {
      canvas().icon(frame.meshes().icon(item), x - size / 2, y - size / 2, size, Color.WHITE);
    } else {
      icon(item.kindId, x, y, size, Color.WHITE);
    }
  }

  /** A crew member's number on their colour. */
  public void badge(Person person, float x, float y, float radius) {
    disc(x, y, radius + 1.5f, CREAM);
    disc(x, y, radius, crew(person.seat));
    String mark =
        person.isComputer() ? person.name().substring(0, 1) : Integer.toString(person.player + 1);
    canvas().text(mark, x, y, centred(radius * 1.4f, INK));
  }

  /** A small key cap with its meaning, from x along a middle line; gives its width. */
  public float hint(int player, Action action, String meaning, float x, float y) {
    String key = prompts.label(player, action);
    float cap = capWidth(key);
    fill(new Box(x - 2, y - 11, hintWidth(player, action, meaning) + 8, 22), 7, CARD);
    fill(new Box(x, y - 9, cap, 18), 5, CREAM);
    canvas().text(key, x + cap / 2, y, centred(11.5f, INK));
    canvas().text(meaning, x + cap + 5, y, bold(13, CREAM));
    return hintWidth(player, action, meaning);
  }

  public float hintWidth(int player, Action action, String meaning) {
    return capWidth(prompts.label(player, action))
        + 5
        + canvas().textWidth(meaning, bold(13, CREAM));
  }

  private float capWidth(String key) {
    return Math.max(18, canvas().textWidth(key, bold(11.5f, INK)) + 10);
  }
}
