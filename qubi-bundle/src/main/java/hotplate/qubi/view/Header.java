package hotplate.qubi.view;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.canvas.TextStyle.Align;
import hotplate.api.ui.Painter;
import hotplate.api.words.Text;
import hotplate.qubi.rules.IncrementalSolver;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The two lines in each top corner of the screen. */
final class Header {
  private static final float MARGIN = 32;

  private Header() {}

  /** Returns the x at which the subtitle ends. */
  static float draw(Painter painter, String title, String subtitle, String figure, String note) {
    Canvas canvas = painter.canvas();
    Color halo = painter.theme().panel();
    TextStyle large = painter.theme().title().withSize(32).withHalo(halo);
    TextStyle small = painter.theme().small().withSize(18).withHalo(halo);
    float right = canvas.width() - MARGIN;
    float room = right - MARGIN - canvas.textWidth(note, small) - 64;
    painter.line(title, MARGIN, 44, right - MARGIN - canvas.textWidth(figure, large) - 32, large);
    painter.line(subtitle, MARGIN, 78, room, small);
    canvas.text(figure, right, 44, large.withAlign(Align.RIGHT));
    canvas.text(note, right, 78, small.withAlign(Align.RIGHT));
    return MARGIN + Math.min(room, canvas.textWidth(subtitle, small));
  }

  /** Darkens the top and the bottom, for a board that runs under the text there. */
  static void shade(Canvas canvas, Look look) {
    Color dark = look.sky().withAlpha(0.85f);
    canvas.panel(0, 0, canvas.width(), 100, 0, dark);
    canvas.panel(0, canvas.height() - 96, canvas.width(), 96, 0, dark);
  }

  static Text par(IncrementalSolver solver) {
    if (solver.thinking()) {
      return Text.of("Par {0}", "…");
    }
    return solver
        .solution()
        .map(moves -> Text.of("Par {0}", moves.size()))
        .orElse(solver.gaveUp() ? Text.of("Par unknown") : Text.of("No solution"));
  }

  /** The parts that are not empty, with dots between them. */
  static String join(String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining("  •  "));
  }
}
