package hotplate.api.ui;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.input.Prompts;
import java.util.List;

/** Draws a {@link TextField} in a dialog, with the keyboard on the screen where it is wanted. */
final class TextFieldPainter {
  private static final float FIELD_HEIGHT = 48;
  private static final float KEY_HEIGHT = 46;
  private static final float GAP = 5;

  private final Painter painter;
  private final Canvas canvas;
  private final Theme theme;
  private final TextField field;

  TextFieldPainter(Painter painter, TextField field) {
    this.painter = painter;
    this.field = field;
    canvas = painter.canvas();
    theme = painter.theme();
  }

  void dialog(String title, Prompts prompts) {
    painter.scrim();
    ItemList cells = ScreenKeyboard.cells(field.page);
    int rows = field.keyboardShown ? cells.items().size() / ScreenKeyboard.COLUMNS : 0;
    Box card =
        Box.of(canvas)
            .inset(12)
            .centred(640, 104 + FIELD_HEIGHT + rows * KEY_HEIGHT + (rows > 0 ? 12 : 0));
    Box inside = card.inset(28);
    painter.panel(card);
    canvas.hitArea(ScreenKeyboard.AREA, card.x(), card.y(), card.width(), card.height());
    painter.line(title, inside.x(), inside.y() + 14, inside.width(), theme.title().withSize(26));
    line(new Box(inside.x(), inside.y() + 48, inside.width(), FIELD_HEIGHT), prompts);
    if (rows > 0) {
      keyboard(cells, inside.inset(0, 48 + FIELD_HEIGHT + 16, 0, -GAP), rows);
    }
  }

  private void line(Box box, Prompts prompts) {
    canvas.panel(box.x(), box.y(), box.width(), box.height(), 10, theme.raised());
    canvas.outline(box.x(), box.y(), box.width(), box.height(), 10, 2, theme.accent());
    TextStyle style = theme.body().withSize(22);
    String composition = prompts.composition();
    int at = field.caret();
    String shown = field.text().substring(0, at) + composition + field.text().substring(at);
    float[] carets = canvas.carets(shown, style);
    float start = carets[at];
    float caret = carets[at + composition.length()];
    Box room = box.inset(14, 9, 14, 9);
    // Long text slides to the left, so that the caret stays in sight.
    float x = room.x() - Math.max(0, caret + 2 - room.width());
    canvas.clip(room.x() - 1, box.y(), room.width() + 2, box.height());
    if (field.allSelected) {
      canvas.panel(
          x,
          room.y(),
          canvas.textWidth(shown, style),
          room.height(),
          3,
          theme.accent().withAlpha(0.35f));
    }
    canvas.text(shown, x, box.middleY(), style);
    if (!composition.isEmpty()) {
      canvas.line(x + start, room.bottom(), x + caret, room.bottom(), 1.5f, theme.text());
    }
    canvas.panel(x + caret, room.y(), 2, room.height(), 1, theme.accent());
    canvas.unclip();
    prompts.showCaret(
        (x + start) / canvas.width(), box.y() / canvas.height(), box.height() / canvas.height());
  }

  private void keyboard(ItemList cells, Box box, int rows) {
    List<Item> items = cells.items();
    float width = (box.width() + GAP) / ScreenKeyboard.COLUMNS;
    float height = box.height() / rows;
    Item focused = cells.focused(field.key).orElseThrow();
    for (int first = 0; first < items.size(); first = items.lastIndexOf(items.get(first)) + 1) {
      Item item = items.get(first);
      int row = first / ScreenKeyboard.COLUMNS;
      var key =
          new Box(
              box.x() + first % ScreenKeyboard.COLUMNS * width,
              box.y() + row * height,
              (items.lastIndexOf(item) - first + 1) * width - GAP,
              height - GAP);
      boolean lit = item.equals(focused);
      canvas.panel(
          key.x(), key.y(), key.width(), key.height(), 8, lit ? theme.accent() : theme.raised());
      label(item.id(), key.middleX(), key.middleY(), lit ? theme.onAccent() : theme.text());
      canvas.hitArea(cells.hitArea(first), key.x(), key.y(), key.width(), key.height());
    }
  }

  /** Symbols, which need no translation. */
  private void label(String id, float x, float y, Color color) {
    TextStyle style = theme.body().withColor(color).withAlign(TextStyle.Align.CENTER);
    switch (id) {
      case ScreenKeyboard.PAGE ->
          canvas.text(ScreenKeyboard.nextPageLabel(field.page), x, y, style);
      case ScreenKeyboard.SPACE ->
          stroke(color, x - 22, y - 1, x - 22, y + 5, x + 22, y + 5, x + 22, y - 1);
      case ScreenKeyboard.DELETE -> {
        stroke(color, x + 11, y, x - 11, y);
        stroke(color, x - 4, y - 7, x - 11, y, x - 4, y + 7);
      }
      case ScreenKeyboard.DONE -> stroke(color, x - 10, y, x - 3, y + 7, x + 10, y - 7);
      default -> canvas.text(id, x, y, style);
    }
  }

  private void stroke(Color color, float... points) {
    for (int at = 0; at + 3 < points.length; at += 2) {
      canvas.line(points[at], points[at + 1], points[at + 2], points[at + 3], 2.5f, color);
    }
  }
}
