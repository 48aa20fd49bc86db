package hotplate.viewer;

import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.input.Action;
import hotplate.api.input.Prompts;
import hotplate.api.model.Clip;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Writes what the viewer says of a model: its figures, its clips, its notes and the keys. */
final class Panels {
  /** With a clip's name after it, the id of that clip's row. */
  static final String CLIP_AREA = "clip:";

  private static final float MARGIN = 24;
  private static final float WIDTH = 230;
  private static final float ROW = 30;
  private static final int MOST_NOTES = 5;
  private static final Color ACCENT = Color.rgb(0xffc24b);
  private static final Color PANEL = Color.rgb(0x14171f).withAlpha(0.75f);
  private static final TextStyle BODY = TextStyle.of(16, Color.rgb(0xe8ebf2)).withHalo(PANEL);

  private final Canvas canvas;
  private final Subject subject;

  Panels(Canvas canvas, Subject subject) {
    this.canvas = canvas;
    this.subject = subject;
  }

  void draw(List<String> choices, String playing, double seconds, String trouble, Prompts prompts) {
    canvas.text(subject.name(), MARGIN, MARGIN + 10, BODY.withSize(26).withBold());
    String figures =
        String.format(
            Locale.ROOT,
            "Triangles: %,d   Joints: %,d",
            subject.triangles(),
            subject.rig().joints().size());
    canvas.text(figures, MARGIN, MARGIN + 40, BODY);
    if (choices.size() > 1) {
      drawClips(choices, playing, seconds);
    }
    float y = canvas.height() - MARGIN;
    canvas.text(keys(prompts, choices.size() > 1), MARGIN, y, BODY);
    List<String> notes =
        trouble.isEmpty()
            ? subject.model().notes().stream()
                .limit(MOST_NOTES)
                .map(note -> "Note: " + note.cause())
                .toList()
            : List.of(trouble);
    for (int i = 0; i < notes.size(); i++) {
      canvas.text(notes.get(i), MARGIN, y - 8 - 22 * (notes.size() - i), BODY.withColor(ACCENT));
    }
  }

  private String keys(Prompts prompts, boolean clips) {
    StringJoiner keys = new StringJoiner("     ").add("Drag: turn").add("Wheel: zoom");
    if (clips) {
      keys.add(prompts.label(0, Viewer.NEXT_CLIP) + ": next clip")
          .add(prompts.label(0, Action.USE) + ": pause");
    }
    if (!subject.rig().cameras().isEmpty()) {
      keys.add(prompts.label(0, Viewer.NEXT_CAMERA) + ": next camera");
    }
    return keys.add(prompts.label(0, Action.BACK) + ": quit").toString();
  }

  /** A list that is too long shows the rows round the chosen one. */
  private void drawClips(List<String> choices, String playing, double seconds) {
    float top = MARGIN + 66;
    int rows = Math.min(choices.size(), Math.max(1, (int) ((canvas.height() - top - 170) / ROW)));
    int first = Math.max(0, Math.min(choices.size() - rows, choices.indexOf(playing) - rows / 2));
    canvas.panel(MARGIN, top, WIDTH, rows * ROW + 12, 8, PANEL);
    for (int row = 0; row < rows; row++) {
      String name = choices.get(first + row);
      float y = top + 6 + row * ROW;
      boolean chosen = name.equals(playing);
      TextStyle style = chosen ? BODY.withColor(ACCENT).withBold() : BODY;
      String label =
          name.equals(Viewer.AT_REST)
              ? "At rest"
              : name.equals(Viewer.ALL_CLIPS) ? "All at once" : name;
      canvas.clip(MARGIN, y, WIDTH - 62, ROW);
      canvas.text(label, MARGIN + 12, y + ROW / 2 - 2, style);
      canvas.unclip();
      if (subject.rig().hasClip(name)) {
        Clip clip = subject.rig().clip(name);
        canvas.text(
            String.format(Locale.ROOT, "%.2f s", clip.seconds()),
            MARGIN + WIDTH - 12,
            y + ROW / 2 - 2,
            BODY.withSize(13).withAlign(TextStyle.Align.RIGHT));
        if (chosen && clip.seconds() > 0) {
          drawProgress(clip, seconds, y + ROW - 3);
        }
      }
      canvas.hitArea(CLIP_AREA + name, MARGIN, y, WIDTH, ROW);
    }
  }

  private void drawProgress(Clip clip, double seconds, float y) {
    float left = MARGIN + 12;
    float length = WIDTH - 24;
    canvas.line(left, y, left + length, y, 2, Color.rgb(0x4a5160));
    canvas.line(left, y, left + length * (float) (seconds / clip.seconds() % 1), y, 2, ACCENT);
    for (Clip.Mark mark : clip.marks()) {
      float x = left + length * Math.max(0, Math.min(1, mark.seconds() / clip.seconds()));
      canvas.line(x, y - 4, x, y + 4, 2, Color.WHITE);
    }
  }
}
