package hotplate.host.timeline;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.TextStyle;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.Words;
import hotplate.host.run.TimeTravel;
import hotplate.host.time.Playhead;
import hotplate.host.time.StateTree;
import hotplate.host.time.TimeControl;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Shows the game's snapshot as a tree, with what the last tick changed. */
final class Inspector {
  static final String AREA = TimelineBar.AREA + "inspector";
  static final String ROW = AREA + ":";

  private static final float WIDTH = 440;
  private static final float MARGIN = 12;
  private static final float STEP = 21;
  private static final float HEAD = 38;
  private static final float FOOT = 28;

  /** The rows of a long list are cut off here; the console's {@code inspect} has them all. */
  private static final int MOST_ROWS = 5000;

  private record Row(StateTree.Child child, int depth, JsonNode before, boolean changed) {}

  private final TimeControl time;
  private final Words words;
  private final Set<String> opened = new HashSet<>();
  private JsonNode now = MissingNode.getInstance();
  private JsonNode before = now;
  private long tick = -1;
  private long jumps = -1;
  private List<Row> rows = List.of();
  private String chosen = "";
  private int topRow;
  private int pageRows = 20;

  Inspector(TimeControl time, Words words) {
    this.words = words;
    this.time = time;
  }

  /** Reads the state again if it has changed; while {@code hurried}, without the tick before. */
  void update(boolean hurried) {
    Playhead playhead = time.playhead();
    if (playhead.tick() == tick && time.jumps() == jumps) {
      return;
    }
    boolean follows = playhead.tick() == tick + 1 && time.jumps() == jumps;
    JsonNode last = now;
    now = time.snapshot().map(StateTree::of).orElse(MissingNode.getInstance());
    if (rows.isEmpty()) {
      openOnlyBranch();
    }
    before = follows ? last : hurried ? now : previous(playhead.travel());
    tick = playhead.tick();
    jumps = hurried ? -1 : time.jumps();
    layOut();
  }

  /** Most games keep their state in one part, which would show nothing but its name. */
  private void openOnlyBranch() {
    List<StateTree.Child> branches =
        StateTree.children("", now).stream().filter(part -> !part.value().isEmpty()).toList();
    if (branches.size() == 1) {
      opened.add(branches.get(0).path());
    }
  }

  private JsonNode previous(TimeTravel travel) {
    long earlier = travel.history().lastTick() - 1;
    var found = new ArrayList<JsonNode>();
    if (earlier >= travel.history().firstTick()) {
      try {
        travel.scan(earlier, earlier, (state, at) -> found.add(StateTree.of(state.snapshot())));
      } catch (ProblemException unreadable) {
        return now;
      }
    }
    return found.isEmpty() ? now : found.get(0);
  }

  private void layOut() {
    rows = new ArrayList<>();
    add("", now, before, 0);
  }

  private void add(String path, JsonNode node, JsonNode earlier, int depth) {
    List<StateTree.Child> children = StateTree.children(path, node);
    for (int at = 0; at < children.size() && rows.size() < MOST_ROWS; at++) {
      StateTree.Child child = children.get(at);
      JsonNode was = node.isArray() ? earlier.path(at) : earlier.path(child.name());
      rows.add(new Row(child, depth, was, !was.equals(child.value())));
      if (opened.contains(child.path())) {
        add(child.path(), child.value(), was, depth + 1);
      }
    }
  }

  /** Opens or closes a branch, or for a value finds when it changed. */
  void activate(String path) {
    chosen = path;
    if (StateTree.find(now, path).isEmpty()) {
      time.when(path);
    } else if (!opened.remove(path)) {
      opened.add(path);
    }
    layOut();
  }

  void activateChosen() {
    if (!chosen.isEmpty()) {
      activate(chosen);
    }
  }

  void choose(int rowsDown) {
    if (!rows.isEmpty()) {
      int at = rows.stream().map(row -> row.child().path()).toList().indexOf(chosen);
      at = Math.max(0, Math.min(rows.size() - 1, at + rowsDown));
      chosen = rows.get(at).child().path();
      topRow = Math.max(at - pageRows + 1, Math.min(topRow, at));
    }
  }

  void scroll(float notches) {
    topRow -= Math.round(3 * notches);
  }

  void draw(Canvas canvas, float bottom, String hovered) {
    float left = canvas.width() - WIDTH - MARGIN;
    pageRows = Math.max(1, (int) ((bottom - 2 * MARGIN - HEAD - FOOT) / STEP));
    topRow = Math.max(0, Math.min(rows.size() - pageRows, topRow));
    int shown = Math.min(pageRows, rows.size());
    float height = HEAD + shown * STEP + FOOT;
    canvas.panel(left, MARGIN, WIDTH, height, 10, Palette.GROUND);
    canvas.hitArea(AREA, left, MARGIN, WIDTH, height);
    canvas.text(
        words.tr("State at tick {0}", tick), left + 14, MARGIN + 20, Palette.TEXT.withBold());
    TextStyle small = Palette.TEXT.withSize(13);
    canvas.text(
        words.tr("• changed in this tick"),
        left + WIDTH - 14,
        MARGIN + 20,
        small.withColor(Palette.CHANGED).withAlign(TextStyle.Align.RIGHT));
    for (int at = 0; at < shown; at++) {
      drawRow(canvas, rows.get(topRow + at), left, MARGIN + HEAD + at * STEP, hovered);
    }
    if (shown < rows.size()) {
      float unit = shown * STEP / rows.size();
      canvas.panel(
          left + WIDTH - 5,
          MARGIN + HEAD + topRow * unit,
          3,
          Math.max(8, shown * unit),
          1.5f,
          Palette.FAINT);
    }
    String foot =
        hovered.startsWith(ROW)
            ? hovered.substring(ROW.length())
            : chosen.isEmpty()
                ? words.tr("Click a value to mark when it changed. Keys: Up, Down, Enter")
                : chosen;
    canvas.text(
        Palette.fitted(canvas, foot, small, WIDTH - 28),
        left + 14,
        MARGIN + height - FOOT / 2,
        small.withColor(Palette.FAINT));
  }

  private void drawRow(Canvas canvas, Row row, float left, float top, String hovered) {
    StateTree.Child child = row.child();
    String area = ROW + child.path();
    if (area.equals(hovered) || child.path().equals(chosen)) {
      canvas.panel(
          left + 6,
          top,
          WIDTH - 14,
          STEP,
          4,
          area.equals(hovered) ? Palette.HOVERED : Palette.RAISED);
    }
    canvas.hitArea(area, left, top, WIDTH, STEP);
    float x = left + 32 + 14 * Math.min(row.depth(), 12);
    float y = top + STEP / 2;
    TextStyle style =
        Palette.TEXT.withSize(14).withColor(row.changed() ? Palette.CHANGED : Palette.INK);
    if (row.changed()) {
      canvas.panel(left + 9, y - 2, 4, 4, 2, Palette.CHANGED);
    }
    JsonNode value = child.value();
    if (opened.contains(child.path()) && !value.isEmpty()) {
      canvas.polygon(Palette.FAINT, x - 14, y - 3, x - 6, y - 3, x - 10, y + 3);
    } else if (!value.isEmpty()) {
      canvas.polygon(Palette.FAINT, x - 12, y - 4, x - 6, y, x - 12, y + 4);
    }
    String name = Palette.fitted(canvas, child.name(), style, 170);
    canvas.text(name, x, y, style);
    String text =
        !value.isEmpty()
            ? value.isArray()
                ? words.trn("{0} item", "{0} items", value.size())
                : words.trn("{0} field", "{0} fields", value.size())
            : (row.changed() ? StateTree.brief(row.before()) + " → " : "") + StateTree.brief(value);
    float room = left + WIDTH - 26 - x - canvas.textWidth(name, style);
    canvas.text(
        Palette.fitted(canvas, text, style, room),
        left + WIDTH - 14,
        y,
        (value.isEmpty() ? style : style.withColor(Palette.FAINT))
            .withAlign(TextStyle.Align.RIGHT));
  }
}
