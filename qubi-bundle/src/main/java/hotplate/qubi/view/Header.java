package hotplate.qubi.view;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.canvas.TextStyle.Align;
import hotplate.api.ui.Painter;
import hotplate.qubi.rules.IncrementalSolver;

/** The two lines in each top corner of the screen. */
final class Header {
  private static final float MARGIN = 32;

  private Header() {}

  static void draw(Painter painter, String title, String subtitle, String figure, String note) {
    Canvas canvas = painter.canvas();
    TextStyle large = painter.theme().title().withSize(32).withHalo(Palette.NIGHT);
    TextStyle small = painter.theme().small().withSize(18).withHalo(Palette.NIGHT);
    float right = canvas.width() - MARGIN;
    float room = right - MARGIN - 260;
    painter.line(title, MARGIN, 44, room, large);
    painter.line(subtitle, MARGIN, 78, room, small);
    canvas.text(figure, right, 44, large.withAlign(Align.RIGHT));
    canvas.text(note, right, 78, small.withAlign(Align.RIGHT));
  }

  /** Darkens the top and the bottom, for a board that runs under the text there. */
  static void shade(Canvas canvas) {
    Color dark = Palette.NIGHT.withAlpha(0.85f);
    canvas.panel(0, 0, canvas.width(), 100, 0, dark);
    canvas.panel(0, canvas.height() - 96, canvas.width(), 96, 0, dark);
  }

  static String par(IncrementalSolver solver) {
    return solver
        .solution()
        .map(moves -> "Par " + moves.size())
        .orElse(solver.thinking() ? "Par …" : "No solution");
  }
}
