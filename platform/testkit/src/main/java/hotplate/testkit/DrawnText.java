package hotplate.testkit;

import hotplate.testkit.RecordingCanvas.Box;
import hotplate.testkit.RecordingCanvas.Kind;
import hotplate.testkit.RecordingCanvas.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds what is wrong with the text of one frame in the pseudo-language. */
final class DrawnText {
  private static final Pattern WORD = Pattern.compile("\\p{L}{2}");

  /** Boxes are estimates, so they may touch by this many units. */
  private static final float SLACK = 2;

  private final List<Mark> marks;
  private final List<String> names;
  private final List<String> faults = new ArrayList<>();

  /** The brackets that are open; a wrapped message closes its own in a later line. */
  private int depth;

  DrawnText(RecordingCanvas canvas, List<String> names) {
    marks = canvas.marks();
    this.names = names;
    String opened = "";
    for (int at = 0; at < marks.size(); at++) {
      Mark mark = marks.get(at);
      if (mark.kind() == Kind.TEXT && !mark.name().isBlank()) {
        opened = depth == 0 ? mark.name() : opened;
        read(mark.name());
        place(at);
      }
    }
    if (depth > 0) {
      report(opened, "is cut off");
    }
  }

  List<String> faults() {
    return faults;
  }

  private void read(String line) {
    var outside = new StringBuilder();
    for (int at = 0; at < line.length(); at++) {
      char each = line.charAt(at);
      depth += each == '[' ? 1 : 0;
      outside.append(depth == 0 ? each : ' ');
      depth -= each == ']' && depth > 0 ? 1 : 0;
    }
    String rest = outside.toString();
    for (String name : names) {
      rest = rest.replaceAll(name, " ");
    }
    if (WORD.matcher(rest).find()) {
      report(line, "is not translated");
    }
    if (depth > 0 && line.endsWith("…")) {
      report(line, "is cut off");
      depth = 0;
    }
  }

  private void place(int at) {
    Mark text = marks.get(at);
    Box seen = text.box().within(text.clip());
    if (seen.width() == 0 || seen.height() == 0) {
      return;
    }
    if (!spans(text.clip(), text.box())) {
      report(text.name(), "leaves the screen, or its clip");
    }
    if (leavesPanel(at)) {
      report(text.name(), "leaves its panel");
    }
    for (int before = 0; before < at; before++) {
      Mark other = marks.get(before);
      // The same text twice is its own shadow.
      if (other.kind() == Kind.TEXT
          && !other.name().isBlank()
          && !other.name().equals(text.name())) {
        Box shared = other.box().within(other.clip()).within(seen);
        if (shared.width() > SLACK && shared.height() > SLACK && !covered(shared, before, at)) {
          report(text.name(), "lies over \"" + other.name() + "\"");
        }
      }
    }
  }

  /**
   * Its panel is the last that was drawn under its middle; of a bar, the track and not the fill.
   */
  private boolean leavesPanel(int at) {
    Box text = marks.get(at).box();
    List<Box> under =
        marks.subList(0, at).stream()
            .filter(mark -> mark.kind() == Kind.PANEL && mark.box().height() >= text.height())
            .map(mark -> mark.box().within(mark.clip()))
            .filter(box -> holdsMiddle(box, text))
            .toList();
    return !under.isEmpty()
        && under.stream()
            .filter(box -> box.y() == under.get(under.size() - 1).y())
            .noneMatch(box -> spans(box, text));
  }

  private boolean covered(Box place, int from, int to) {
    return marks.subList(from, to).stream()
        .anyMatch(
            mark ->
                mark.kind() == Kind.PANEL
                    && mark.color().alpha() > 0.5f
                    && holdsMiddle(mark.box().within(mark.clip()), place));
  }

  private static boolean holdsMiddle(Box outer, Box inner) {
    return outer.contains(inner.x() + inner.width() / 2, inner.y() + inner.height() / 2);
  }

  private static boolean spans(Box outer, Box inner) {
    return inner.x() >= outer.x() - SLACK
        && inner.x() + inner.width() <= outer.x() + outer.width() + SLACK;
  }

  private void report(String line, String fault) {
    faults.add("\"" + line + "\" " + fault);
  }
}
