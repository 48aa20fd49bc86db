package hotplate.api.ui;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import java.util.Map;
import java.util.TreeMap;

/** Lays out and draws one {@link ItemList}, and names the hit areas that the list then reads. */
final class ListPainter {
  private static final float GAP = 6;
  private static final float PADDING = 18;
  private static final float SCROLL_WIDTH = 18;

  private final Painter painter;
  private final Canvas canvas;
  private final Theme theme;
  private final ItemList list;
  private final boolean tiles;

  /** Each row's top, and after them the end of the last row's gap. */
  private final float[] tops;

  ListPainter(Painter painter, ItemList list) {
    this(painter, list, list.columns() > 1);
  }

  /** Items that are {@code tiles} have their words in the middle, and no control but stars. */
  ListPainter(Painter painter, ItemList list, boolean tiles) {
    this.tiles = tiles;
    this.painter = painter;
    this.canvas = painter.canvas();
    this.theme = painter.theme();
    this.list = list;
    tops = new float[(list.items().size() + list.columns() - 1) / list.columns() + 1];
    for (int i = 0; i < list.items().size(); i++) {
      int row = i / list.columns();
      tops[row + 1] = Math.max(tops[row + 1], tops[row] + heightOf(list.items().get(i)) + GAP);
    }
  }

  float height() {
    return Math.max(0, tops[tops.length - 1] - GAP);
  }

  void draw(Box box, int focused, int anchor, Map<Integer, Focus> others) {
    float hidden = height() - box.height();
    boolean scrolls = hidden > 0.5f;
    float offset = 0;
    if (scrolls) {
      int row = Math.max(0, list.settled(anchor)) / list.columns();
      offset = Math.max(0, Math.min(hidden, (tops[row] + tops[row + 1] - box.height()) / 2));
      scrollBar(box, offset / hidden);
      canvas.clip(box.x() - 12, box.y(), box.width() + 12, box.height());
    }
    float pitch = (box.width() - (scrolls ? SCROLL_WIDTH : 0) + GAP) / list.columns();
    for (int i = 0; i < list.items().size(); i++) {
      int row = i / list.columns();
      float top = box.y() + tops[row] - offset;
      float height = tops[row + 1] - tops[row] - GAP;
      if (top + height > box.y() && top < box.bottom()) {
        Box cell = new Box(box.x() + (i % list.columns()) * pitch, top, pitch - GAP, height);
        item(i, cell, i == focused);
        badges(i, cell, others);
      }
    }
    if (scrolls) {
      canvas.unclip();
    }
  }

  private float heightOf(Item item) {
    if (item.control() instanceof Item.Heading) {
      return 34;
    }
    boolean starsBelow = tiles && item.control() instanceof Item.Stars;
    return 46 + (item.detail().isEmpty() ? 0 : 18) + (starsBelow ? 26 : 0);
  }

  private void scrollBar(Box box, float share) {
    float thumb = Math.max(24, box.height() * box.height() / height());
    float x = box.right() - 6;
    canvas.panel(x, box.y(), 6, box.height(), 3, theme.raised());
    canvas.panel(x, box.y() + (box.height() - thumb) * share, 6, thumb, 3, theme.muted());
    int slots = Math.max(2, Math.min(list.items().size(), 64));
    for (int slot = 0; slot < slots; slot++) {
      String id = list.hitArea(slot * (list.items().size() - 1) / (slots - 1), ItemList.SCROLL);
      canvas.hitArea(id, x - 10, box.y() + box.height() * slot / slots, 26, box.height() / slots);
    }
  }

  private void item(int index, Box cell, boolean focused) {
    Item item = list.items().get(index);
    if (item.control() instanceof Item.Heading) {
      TextStyle style = theme.small().withBold().withColor(theme.accent());
      painter.line(item.label(), cell.x() + 4, cell.bottom() - 12, cell.width() - 8, style);
      return;
    }
    boolean lit = focused && item.enabled();
    Color fill = lit ? theme.accent() : theme.raised().withAlpha(item.enabled() ? 1 : 0.5f);
    Color ink = lit ? theme.onAccent() : item.enabled() ? theme.text() : theme.muted();
    Color sheen = fill.mix(Color.WHITE, lit ? 0.22f : 0.025f);
    canvas.gradient(cell.x(), cell.y(), cell.width(), cell.height(), 11, sheen, fill);
    if (focused && !lit) {
      canvas.outline(cell.x(), cell.y(), cell.width(), cell.height(), 11, 2, theme.accent());
    }
    canvas.hitArea(
        list.hitArea(index), cell.x(), cell.y() - GAP / 2, cell.width(), cell.height() + GAP);
    TextStyle label = new TextStyle(20, ink, focused, TextStyle.Align.LEFT, Color.CLEAR);
    TextStyle detail =
        theme.small().withSize(15).withColor(lit ? ink.withAlpha(0.8f) : theme.muted());
    float x = cell.x() + PADDING;
    float room = cell.width() - 2 * PADDING;
    if (!tiles) {
      room -= control(index, cell.inset(PADDING, 0, PADDING, 0), ink, lit);
    } else {
      x = cell.middleX();
      room = cell.width() - 12;
      label = label.withAlign(TextStyle.Align.CENTER);
      detail = detail.withAlign(TextStyle.Align.CENTER);
      if (item.control() instanceof Item.Stars stars) {
        stars(stars, x, cell.bottom() - 21, lit);
      }
    }
    painter.line(item.label(), x, cell.y() + (item.detail().isEmpty() ? 23 : 21), room, label);
    if (!item.detail().isEmpty()) {
      painter.line(item.detail(), x, cell.y() + 45, room, detail);
    }
  }

  /** Draws at the right of a row, and returns the width taken. */
  private float control(int index, Box row, Color ink, boolean lit) {
    Item.Control control = list.items().get(index).control();
    TextStyle value = TextStyle.of(18, lit ? ink : theme.muted()).withAlign(TextStyle.Align.RIGHT);
    if (control instanceof Item.Button button && !button.value().isEmpty()) {
      painter.line(button.value(), row.right(), row.middleY(), row.width() / 2, value);
      return Math.min(row.width() / 2, canvas.textWidth(button.value(), value)) + 12;
    } else if (control instanceof Item.Keys keys) {
      return keys(keys, row);
    } else if (control instanceof Item.Stars stars) {
      stars(stars, row.right() - stars.of() * 11.5f, row.middleY(), lit);
      return stars.of() * 23 + 12;
    } else if (control instanceof Item.Toggle toggle) {
      return toggle(toggle, row, lit);
    } else if (control instanceof Item.Slider slider) {
      return slider(index, slider, row, value, lit);
    } else if (control instanceof Item.Choice choice) {
      return choice(index, choice, row, value.withColor(ink));
    }
    return 0;
  }

  private float keys(Item.Keys keys, Box row) {
    float x = row.right();
    for (int i = keys.labels().size() - 1; i >= 0; i--) {
      x -= painter.promptWidth(keys.labels().get(i), "");
      painter.prompt(keys.labels().get(i), "", x, row.middleY() - 1);
      x -= GAP;
    }
    return row.right() - x;
  }

  private void stars(Item.Stars stars, float x, float y, boolean lit) {
    if (lit) {
      painter.stars(
          stars.earned(), stars.of(), x, y, 20, theme.onAccent(), theme.onAccent().withAlpha(0.5f));
    } else {
      painter.stars(stars.earned(), stars.of(), x, y, 20);
    }
  }

  /** A tick says "on" in every language. */
  private float toggle(Item.Toggle toggle, Box row, boolean lit) {
    float x = row.right() - 48;
    float y = row.middleY();
    Color on = lit ? theme.onAccent() : theme.accent();
    canvas.panel(x, y - 13, 48, 26, 13, toggle.on() ? on : Color.BLACK.withAlpha(0.35f));
    canvas.panel(x + (toggle.on() ? 25 : 3), y - 10, 20, 20, 10, theme.text());
    if (toggle.on()) {
      canvas.line(x + 30, y, x + 33.5f, y + 4, 2.2f, theme.onAccent());
      canvas.line(x + 33.5f, y + 4, x + 40, y - 4, 2.2f, theme.onAccent());
    }
    return 60;
  }

  private float slider(int index, Item.Slider slider, Box row, TextStyle value, boolean lit) {
    float width = Math.min(220, row.width() * 0.35f);
    float x = row.right() - 72 - width;
    float y = row.middleY();
    float share = Math.max(0, Math.min(1, slider.share()));
    painter.bar(new Box(x, y - 4, width, 8), share, lit ? theme.onAccent() : theme.accent());
    canvas.panel(x + width * share - 10, y - 10, 20, 20, 10, lit ? theme.onAccent() : theme.text());
    canvas.text(slider.value(), row.right(), y, value);
    float notch = width / ItemList.SLIDER_NOTCHES;
    for (int i = 0; i <= ItemList.SLIDER_NOTCHES; i++) {
      // The end notches reach further, so that a drag past the end still arrives there.
      float left = x + (i - 0.5f) * notch - (i == 0 ? 40 : 0);
      float right = x + (i + 0.5f) * notch + (i == ItemList.SLIDER_NOTCHES ? 80 : 0);
      canvas.hitArea(
          list.hitArea(index, ItemList.NOTCH + i), left, row.y(), right - left, row.height());
    }
    return width + 92;
  }

  private float choice(int index, Item.Choice choice, Box row, TextStyle value) {
    float width =
        Math.min(row.width() * 0.62f, Math.max(150, canvas.textWidth(choice.value(), value) + 58));
    float left = row.right() - width;
    float y = row.middleY();
    painter.line(
        choice.value(), left + width / 2, y, width - 56, value.withAlign(TextStyle.Align.CENTER));
    for (int side = -1; side <= 1; side += 2) {
      float tip = side < 0 ? left + 2 : row.right() - 2;
      canvas.line(tip - side * 7, y - 7, tip, y, 2.5f, value.color());
      canvas.line(tip - side * 7, y + 7, tip, y, 2.5f, value.color());
      String id = list.hitArea(index, side < 0 ? ItemList.LESS : ItemList.MORE);
      canvas.hitArea(id, tip - 20, row.y(), 40, row.height());
    }
    return width + 12;
  }

  private void badges(int index, Box cell, Map<Integer, Focus> others) {
    TextStyle number =
        TextStyle.of(14, theme.onAccent()).withBold().withAlign(TextStyle.Align.CENTER);
    float x = cell.x();
    for (Map.Entry<Integer, Focus> other : new TreeMap<>(others).entrySet()) {
      if (list.settled(other.getValue().index) == index) {
        canvas.panel(x - 11, cell.y() - 1, 22, 22, 11, theme.onAccent());
        canvas.panel(x - 9.5f, cell.y() + 0.5f, 19, 19, 9.5f, Theme.playerColor(other.getKey()));
        canvas.text(String.valueOf(other.getKey() + 1), x, cell.y() + 10, number);
        x += 20;
      }
    }
  }
}
