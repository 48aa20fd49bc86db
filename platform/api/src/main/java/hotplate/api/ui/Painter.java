package hotplate.api.ui;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.input.Prompts;
import hotplate.api.scene.View;
import hotplate.api.text.Breaks;
import java.util.List;
import java.util.Map;
import org.joml.Vector2f;
import org.joml.Vector3fc;

/** Draws the widgets on a canvas. Make one for each frame; it changes no state. */
public final class Painter {
  private static final float LINE_SPACING = 1.35f;
  private static final float SMALLEST_SHARE = 0.75f;
  private static final float CAP_HEIGHT = 28;
  private static final Color SHADOW = new Color(0x66000000);

  private final Canvas canvas;
  private final Theme theme;

  /** Paints on one frame's canvas, on the frame thread. */
  public Painter(Canvas canvas, Theme theme) {
    this.canvas = canvas;
    this.theme = theme;
  }

  /** What it paints on. */
  public Canvas canvas() {
    return canvas;
  }

  /** The colours that it paints in. */
  public Theme theme() {
    return theme;
  }

  /** Darkens all that was drawn before, and keeps the pointer from it. */
  public void scrim() {
    canvas.panel(0, 0, canvas.width(), canvas.height(), 0, new Color(0xb4080a12));
    canvas.hitArea("scrim", 0, 0, canvas.width(), canvas.height());
  }

  /** A card with a shadow, to put things on. */
  public void panel(Box box) {
    Color top = theme.panel().mix(theme.raised(), 0.25f);
    canvas.shadow(box.x(), box.y() + 6, box.width(), box.height(), 16, 18, SHADOW);
    canvas.gradient(box.x(), box.y(), box.width(), box.height(), 16, top, theme.panel());
    canvas.outline(
        box.x(), box.y(), box.width(), box.height(), 16, 1, theme.text().withAlpha(0.1f));
  }

  /** A list that nobody is in. */
  public void list(ItemList list, Box box) {
    new ListPainter(this, list).draw(box, -1, 0, Map.of());
  }

  /** A list that scrolls within a box, to keep the focus in sight. */
  public void list(ItemList list, Box box, Focus focus) {
    list(list, box, focus, Map.of());
  }

  /**
   * A list that several players have open.
   *
   * @param others the other players' places, by player counted from 0; each is a numbered badge
   */
  public void list(ItemList list, Box box, Focus focus, Map<Integer, Focus> others) {
    new ListPainter(this, list).draw(box, list.settled(focus.index), focus.anchor, others);
  }

  /** The height in which a list needs no scrolling. */
  public float height(ItemList list) {
    return new ListPainter(this, list).height();
  }

  /** A dialog in the middle of the canvas, over a {@link #scrim}. */
  public void dialog(Dialog dialog, Focus focus) {
    scrim();
    Box room = Box.of(canvas).inset(12);
    float button = 210;
    for (Item answer : dialog.answers()) {
      button = Math.max(button, canvas.textWidth(answer.label(), theme.body().withBold()) + 48);
    }
    float width = Math.min(room.width(), Math.max(600, dialog.answers().size() * button));
    float buttonsHeight = dialog.answers().isEmpty() ? 0 : height(dialog.buttons()) + 18;
    TextStyle style = theme.body().withColor(theme.text().mix(theme.muted(), 0.4f));
    while (style.size() > 12
        && 104 + buttonsHeight + textHeight(dialog.text(), width - 56, style) > room.height()) {
      style = style.withSize(style.size() - 2);
    }
    Box card =
        room.centred(width, 104 + buttonsHeight + textHeight(dialog.text(), width - 56, style));
    Box inside = card.inset(28);
    panel(card);
    line(dialog.title(), inside.x(), inside.y() + 14, inside.width(), theme.title().withSize(26));
    paragraph(dialog.text(), inside.inset(0, 48, 0, buttonsHeight - 1), style);
    ItemList buttons = dialog.buttons();
    Box row = inside.inset(0, inside.height() - buttonsHeight + 18, 0, 0);
    new ListPainter(this, buttons, true).draw(row, buttons.settled(focus.index), 0, Map.of());
  }

  /**
   * A text field in the middle of the canvas, over a {@link #scrim}.
   *
   * @param prompts from {@code GameContext.prompts}, for what an input method is composing
   * @since 1.1
   */
  public void textDialog(String title, TextField field, Prompts prompts) {
    new TextFieldPainter(this, field).dialog(title, prompts);
  }

  /**
   * A sentence in a pill.
   *
   * @param y the pill's top; it is centred across the canvas
   * @param opacity from 0 to 1, to fade it in and out
   * @return its height
   */
  public float toast(String text, float y, float opacity) {
    TextStyle style =
        theme.body().withColor(theme.text().withAlpha(opacity)).withAlign(TextStyle.Align.CENTER);
    float width = Math.min(canvas.textWidth(text, style) + 2, Math.min(900, canvas.width() - 80));
    float height = textHeight(text, width, style) + 20;
    float x = (canvas.width() - width) / 2;
    canvas.shadow(x - 22, y + 4, width + 44, height, 22, 14, SHADOW.withAlpha(0.4f * opacity));
    canvas.panel(x - 22, y, width + 44, height, 22, theme.raised().withAlpha(0.96f * opacity));
    canvas.outline(
        x - 22, y, width + 44, height, 22, 1.5f, theme.accent().withAlpha(0.7f * opacity));
    paragraph(text, new Box(x, y + 10, width, height), style);
    return height;
  }

  /**
   * Bold text across the middle of the canvas, with an edge that sets it off from any scene.
   *
   * @since 1.1
   */
  public void headline(String text, float y, float size) {
    TextStyle style =
        TextStyle.of(size, theme.text()).withBold().withHalo(theme.panel().withAlpha(1));
    line(text, canvas.width() / 2, y, canvas.width() - 80, style.withAlign(TextStyle.Align.CENTER));
  }

  /**
   * A player's number on a disc of their colour, at a place in the world. Paint on the view's own
   * canvas.
   *
   * @param player counted from 0
   * @param own whether to point it out, as that of a player at this machine
   * @since 1.1
   */
  public void playerTag(int player, View view, Vector3fc place, boolean own) {
    var at = new Vector2f();
    if (!view.project(place.x(), place.y(), place.z(), at)) {
      return;
    }
    if (own) {
      canvas.polygon(Color.WHITE, at.x - 10, at.y + 10, at.x + 10, at.y + 10, at.x, at.y + 25);
      canvas.panel(at.x - 16, at.y - 16, 32, 32, 16, Color.WHITE);
    }
    canvas.panel(at.x - 12, at.y - 12, 24, 24, 12, Theme.playerColor(player));
    TextStyle number = TextStyle.of(17, theme.onAccent()).withBold();
    canvas.text(String.valueOf(player + 1), at.x, at.y, number.withAlign(TextStyle.Align.CENTER));
  }

  /**
   * A key cap and what it does, such as {@code [E] Open}.
   *
   * @param key from {@code Prompts.label}, so that it is the player's own
   * @param y the middle of the line
   * @return its width, as {@link #promptWidth} gives
   */
  public float prompt(String key, String meaning, float x, float y) {
    float cap = promptWidth(key, "");
    float top = y - CAP_HEIGHT / 2;
    canvas.panel(x, top + 2, cap, CAP_HEIGHT, 7, theme.muted().mix(theme.onAccent(), 0.45f));
    canvas.panel(x, top, cap, CAP_HEIGHT - 1, 7, theme.text());
    canvas.text(key, x + cap / 2, y - 0.5f, capStyle());
    canvas.text(meaning, x + cap + 9, y, meaningStyle());
    return promptWidth(key, meaning);
  }

  /** The width of a {@link #prompt}. */
  public float promptWidth(String key, String meaning) {
    float cap = Math.max(CAP_HEIGHT, canvas.textWidth(key, capStyle()) + 16);
    return meaning.isEmpty() ? cap : cap + 9 + canvas.textWidth(meaning, meaningStyle());
  }

  /**
   * A row of stars about a middle, each {@code size} across: earned ones solid, the rest hollow.
   */
  public void stars(int earned, int of, float middleX, float middleY, float size) {
    stars(earned, of, middleX, middleY, size, Color.rgb(0xffd45e), theme.muted().withAlpha(0.7f));
  }

  void stars(
      int earned, int of, float middleX, float middleY, float size, Color solid, Color hollow) {
    for (int star = 0; star < of; star++) {
      float x = middleX + (star - (of - 1) / 2f) * size * 1.15f;
      float[] corners = new float[20];
      for (int i = 0; i < 10; i++) {
        double radius = size * (i % 2 == 0 ? 0.5 : 0.23);
        corners[2 * i] = (float) (x + radius * Math.sin(i * Math.PI / 5));
        corners[2 * i + 1] = (float) (middleY + size * 0.04 - radius * Math.cos(i * Math.PI / 5));
      }
      if (star < earned) {
        canvas.polygon(solid, corners);
      }
      Color edge = star < earned ? solid : hollow;
      for (int i = 0; i < 20; i += 2) {
        canvas.line(
            corners[i],
            corners[i + 1],
            corners[(i + 2) % 20],
            corners[(i + 3) % 20],
            size * 0.07f,
            edge);
      }
    }
  }

  /** A bar filled from the left by {@code share}, from 0 to 1. */
  public void bar(Box box, float share, Color fill) {
    float radius = box.height() / 2;
    canvas.panel(box.x(), box.y(), box.width(), box.height(), radius, SHADOW);
    if (share > 0) {
      float width = Math.max(box.height(), box.width() * Math.min(1, share));
      canvas.panel(box.x(), box.y(), width, box.height(), radius, fill);
    }
  }

  /**
   * As {@link Canvas#text}, within a width: up to a quarter smaller if it then fits, and otherwise
   * ending in an ellipsis.
   */
  public void line(String text, float x, float y, float maxWidth, TextStyle style) {
    float width = canvas.textWidth(text, style);
    if (width <= maxWidth) {
      canvas.text(text, x, y, style);
    } else if (width * SMALLEST_SHARE <= maxWidth) {
      canvas.text(text, x, y, style.withSize(style.size() * maxWidth / width * 0.999f));
    } else {
      canvas.text(shortened(text, maxWidth, style), x, y, style);
    }
  }

  private String shortened(String text, float width, TextStyle style) {
    if (canvas.textWidth(text, style) <= width) {
      return text;
    }
    int end = fitting(text, width - canvas.textWidth("…", style), style);
    return text.substring(0, end).stripTrailing() + "…";
  }

  /**
   * Text wrapped between words, from the top of a box: up to a quarter smaller if it then fits, and
   * otherwise ending in an ellipsis.
   *
   * @return the height used
   */
  public float paragraph(String text, Box box, TextStyle style) {
    for (float size = style.size(); size >= style.size() * SMALLEST_SHARE && size > 0; size--) {
      TextStyle tried = style.withSize(size);
      List<String> lines = wrap(text, box.width(), tried);
      if (lines.size() <= linesIn(box, tried)) {
        return lines(lines, box, tried);
      }
    }
    return lines(wrap(text, box.width(), style), box, style);
  }

  private static int linesIn(Box box, TextStyle style) {
    return Math.max(1, (int) (box.height() / (style.size() * LINE_SPACING) + 0.01f));
  }

  private float lines(List<String> lines, Box box, TextStyle style) {
    float pitch = style.size() * LINE_SPACING;
    int shown = Math.min(lines.size(), linesIn(box, style));
    float x =
        switch (style.align()) {
          case LEFT -> box.x();
          case CENTER -> box.middleX();
          case RIGHT -> box.right();
        };
    for (int i = 0; i < shown; i++) {
      String more = i == shown - 1 && shown < lines.size() ? " …" : "";
      canvas.text(
          shortened(lines.get(i) + more, box.width(), style),
          x,
          box.y() + (i + 0.5f) * pitch,
          style);
    }
    return shown * pitch;
  }

  /** The height that a {@link #paragraph} of this width needs. */
  public float textHeight(String text, float width, TextStyle style) {
    return wrap(text, width, style).size() * style.size() * LINE_SPACING;
  }

  private List<String> wrap(String text, float width, TextStyle style) {
    return Breaks.lines(text, width, line -> canvas.textWidth(line, style));
  }

  private int fitting(String text, float width, TextStyle style) {
    return Breaks.fitting(text, width, start -> canvas.textWidth(start, style));
  }

  private TextStyle capStyle() {
    return TextStyle.of(15, theme.onAccent()).withBold().withAlign(TextStyle.Align.CENTER);
  }

  private TextStyle meaningStyle() {
    return theme.body().withSize(17);
  }
}
