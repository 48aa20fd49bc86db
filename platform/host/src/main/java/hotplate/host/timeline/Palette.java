package hotplate.host.timeline;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;

/** The look that the timeline and the inspector share. */
final class Palette {
  static final Color GROUND = Color.rgb(0x11151f).withAlpha(0.98f);
  static final Color RAISED = Color.rgb(0x283044);
  static final Color HOVERED = Color.rgb(0x3b4764);
  static final Color INK = Color.rgb(0xf1f3f8);
  static final Color FAINT = Color.rgb(0x9aa5bd);
  static final Color ACCENT = Color.rgb(0x6cc5ff);
  static final Color CHANGED = Color.rgb(0xffc266);
  static final Color LOOP = Color.rgb(0x7ee0a3);
  static final Color CRASH = Color.rgb(0xff6b6b);
  static final Color SWAP = Color.rgb(0xc9a2ff);
  static final TextStyle TEXT = TextStyle.of(15, INK);

  private Palette() {}

  /** A text, cut short to fit a width. */
  static String fitted(Canvas canvas, String text, TextStyle style, float width) {
    float whole = canvas.textWidth(text, style);
    if (whole <= width) {
      return text;
    }
    int kept = Math.max(0, (int) (text.codePointCount(0, text.length()) * width / whole) - 2);
    return text.substring(0, text.offsetByCodePoints(0, kept)) + "…";
  }
}
