package hotplate.host.roster;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.online.Participant;
import hotplate.api.text.Breaks;
import hotplate.api.ui.Box;
import hotplate.api.ui.Painter;
import hotplate.api.ui.Theme;
import hotplate.api.words.Words;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * One frame's small cards, stacked down the right edge between the corners, where games keep their
 * scores and prompts. A card that would reach the bottom corner is cut short or left out.
 */
final class CardColumn {
  static final Color GROUND = Color.rgb(0x11151f);
  static final Color NEWS = Color.rgb(0x6cc5ff);
  static final Color WARNING = Color.rgb(0xffb347);
  static final Color MUTED = Color.rgb(0x9ea7bf);

  private static final TextStyle TEXT = TextStyle.of(14, Color.rgb(0xf1f3f8));
  private static final TextStyle DETAIL =
      TEXT.withSize(12).withColor(MUTED).withAlign(TextStyle.Align.RIGHT);
  private static final float TOP = 104;

  /** How much of the height is left free at the bottom: enough for a map in the corner. */
  private static final float BOTTOM_SHARE = 0.29f;

  private static final float MARGIN = 10;
  private static final float PADDING = 8;
  private static final float GAP = 6;
  private static final float ROW_HEIGHT = 19;
  private static final float TEXT_WIDTH = 290;
  private static final float NAME_WIDTH = 120;
  private static final float SYMBOL_WIDTH = 18;
  private static final int MOST_NAME_CHARACTERS = 64;
  private static final int MOST_TEXT_CHARACTERS = 600;

  private final Canvas canvas;
  private final Painter painter;
  private final Words words;
  private float top = TOP;

  CardColumn(Canvas canvas, Words words) {
    this.words = words;
    this.canvas = canvas;
    painter = new Painter(canvas, Theme.DEFAULT);
  }

  /** A name on the picture itself, centred on a point and kept on the screen. */
  static void label(Canvas canvas, String name, float x, float y, float opacity) {
    TextStyle style = faded(TEXT, opacity).withBold().withAlign(TextStyle.Align.CENTER);
    String shown = oneLine(name, MOST_NAME_CHARACTERS);
    float half = Math.min(NAME_WIDTH, canvas.textWidth(shown, style)) / 2 + PADDING;
    float middle = Math.max(half, Math.min(canvas.width() - half, x));
    canvas.panel(middle - half, y - 11, 2 * half, 22, 8, GROUND.withAlpha(0.95f * opacity));
    new Painter(canvas, Theme.DEFAULT).line(shown, middle, y, NAME_WIDTH, style);
  }

  /** A row for each, with those in {@code marking} lit. */
  void participants(List<Participant> all, Set<Integer> marking) {
    int rows = Math.min(all.size(), (int) ((room() - PADDING) / ROW_HEIGHT));
    if (rows < 1) {
      return;
    }
    List<Participant> shown = all.subList(0, rows < all.size() ? rows - 1 : rows);
    float names = 60;
    float seats = 0;
    // Room for the widest reading, so that the card keeps its size as the pings change.
    float pings = canvas.textWidth("9999 ms", DETAIL) + 4;
    for (Participant who : shown) {
      names = Math.max(names, nameWidth(who.name(), nameStyle(who)));
      seats = Math.max(seats, canvas.textWidth(seats(who), DETAIL));
      pings = Math.max(pings, canvas.textWidth(ping(who), DETAIL) + 4);
    }
    float width = SYMBOL_WIDTH + names + PADDING + seats + pings + 2 * PADDING;
    Box inside =
        card(width, rows * ROW_HEIGHT + PADDING, Color.CLEAR, 1)
            .inset(PADDING, PADDING / 2, PADDING, 0);
    float y = inside.y() + ROW_HEIGHT / 2;
    for (Participant who : shown) {
      TextStyle name = marking.contains(who.id()) ? nameStyle(who).withColor(NEWS) : nameStyle(who);
      symbol(who.link(), inside.x() + 6, y);
      painter.line(
          oneLine(who.name(), MOST_NAME_CHARACTERS), inside.x() + SYMBOL_WIDTH, y, names, name);
      canvas.text(seats(who), inside.right() - pings, y, DETAIL);
      boolean bad = who.link() == Participant.Link.BAD;
      canvas.text(ping(who), inside.right(), y, bad ? DETAIL.withColor(WARNING) : DETAIL);
      y += ROW_HEIGHT;
    }
    if (shown.size() < all.size()) {
      canvas.text(words.tr("and {0} more", all.size() - shown.size()), inside.right(), y, DETAIL);
    }
  }

  /** One line about a name. Only the name is ever shortened. */
  void named(String name, UnaryOperator<String> sentence, Color edge, float opacity) {
    float height = ROW_HEIGHT + PADDING;
    if (height <= room()) {
      TextStyle style = faded(TEXT, opacity);
      String whole = oneLine(name, MOST_NAME_CHARACTERS);
      int end = Breaks.fitting(whole, NAME_WIDTH, start -> canvas.textWidth(start, style));
      String line = sentence.apply(start(whole, end));
      Box card = card(canvas.textWidth(line, style) + 2 * PADDING, height, edge, opacity);
      canvas.text(line, card.x() + PADDING, card.middleY(), style);
    }
  }

  /** Wrapped text. */
  void sentences(String text, Color edge, float opacity) {
    List<String> lines =
        start(text, MOST_TEXT_CHARACTERS)
            .lines()
            .map(line -> oneLine(line, line.length()))
            .toList();
    double widest =
        lines.stream().mapToDouble(line -> canvas.textWidth(line, TEXT)).max().orElse(0);
    float width = Math.min(TEXT_WIDTH, (float) widest + 1);
    String shown = String.join("\n", lines);
    float height = Math.min(room(), painter.textHeight(shown, width, TEXT) + PADDING);
    if (room() >= ROW_HEIGHT + PADDING) {
      Box card = card(width + 2 * PADDING, height, edge, opacity);
      painter.paragraph(
          shown, card.inset(PADDING, PADDING / 2, PADDING, PADDING / 2), faded(TEXT, opacity));
    }
  }

  /** A line, with a bar under it unless the share is negative. */
  void progress(String step, float share) {
    boolean known = share >= 0;
    Box inside =
        card(TEXT_WIDTH + 2 * PADDING, ROW_HEIGHT + PADDING + (known ? 12 : 0), NEWS, 1)
            .inset(PADDING, PADDING / 2, PADDING, PADDING);
    float y = inside.y() + ROW_HEIGHT / 2;
    painter.line(oneLine(step, MOST_TEXT_CHARACTERS), inside.x(), y, TEXT_WIDTH - 40, TEXT);
    if (known) {
      canvas.text(Math.round(100 * Math.min(1, share)) + "%", inside.right(), y, DETAIL);
      painter.bar(new Box(inside.x(), inside.bottom() - 6, inside.width(), 6), share, NEWS);
    }
  }

  private float room() {
    return canvas.height() * (1 - BOTTOM_SHARE) - top;
  }

  private Box card(float width, float height, Color edge, float opacity) {
    var box = new Box(canvas.width() - MARGIN - width, top, width, height);
    canvas.panel(box.x(), top, width, height, 8, GROUND.withAlpha(0.95f * opacity));
    if (edge.alpha() > 0) {
      canvas.outline(box.x(), top, width, height, 8, 1.5f, edge.withAlpha(opacity));
    }
    top += height + GAP;
    return box;
  }

  /** A dot, an open ring or a warning triangle. */
  private void symbol(Participant.Link link, float x, float y) {
    switch (link) {
      case GOOD -> canvas.panel(x - 3.5f, y - 3.5f, 7, 7, 3.5f, Color.rgb(0x7ddc8c));
      case JOINING -> canvas.ring(x, y, 6, 2, 0.75f, NEWS);
      case BAD -> {
        canvas.polygon(WARNING, x, y - 7, x + 7.5f, y + 6, x - 7.5f, y + 6);
        canvas.line(x, y - 2.2f, x, y + 1, 1.6f, GROUND);
        canvas.line(x, y + 3.7f, x, y + 3.8f, 1.6f, GROUND);
      }
    }
  }

  private float nameWidth(String name, TextStyle style) {
    return Math.min(NAME_WIDTH, canvas.textWidth(oneLine(name, MOST_NAME_CHARACTERS), style));
  }

  private static TextStyle nameStyle(Participant who) {
    return who.local() ? TEXT.withBold() : TEXT;
  }

  private String seats(Participant who) {
    if (who.seats().isEmpty()) {
      // Someone who is still joining may be about to get a seat.
      return who.link() == Participant.Link.JOINING ? "" : words.tr("watching");
    }
    return who.seats().stream().map(seat -> "P" + (seat + 1)).collect(Collectors.joining(" "));
  }

  private String ping(Participant who) {
    if (who.link() == Participant.Link.JOINING) {
      return words.tr("joining");
    }
    return who.id() == 0 ? words.tr("host") : Math.max(0, Math.min(9999, who.pingMillis())) + " ms";
  }

  private static TextStyle faded(TextStyle style, float opacity) {
    return style.withColor(style.color().withAlpha(opacity));
  }

  /** The start of another machine's text, with a space for each control character. */
  private static String oneLine(String text, int mostCharacters) {
    var line = new StringBuilder();
    start(text, mostCharacters)
        .codePoints()
        .forEach(point -> line.appendCodePoint(Character.isISOControl(point) ? ' ' : point));
    return line.toString();
  }

  private static String start(String text, int mostCharacters) {
    return text.length() > mostCharacters ? text.substring(0, mostCharacters) + "…" : text;
  }
}
