package hotplate.qubi.view;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.canvas.TextStyle;
import hotplate.api.canvas.TextStyle.Align;
import hotplate.api.game.GameContext;
import hotplate.api.input.Action;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Scene;
import hotplate.api.ui.Box;
import hotplate.api.ui.Painter;
import hotplate.api.ui.Theme;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.controls.Framing;
import hotplate.qubi.editor.Editor;
import hotplate.qubi.editor.Tool;
import hotplate.qubi.play.CubeAnimator;
import hotplate.qubi.rules.Area;
import hotplate.qubi.rules.IncrementalSolver;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Moves;
import hotplate.qubi.save.Destination;
import hotplate.qubi.save.EditorState;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Draws the editor: tools at the left, the board, and the panel at the right. */
final class EditorView {
  private static final float MARGIN = 24;
  private static final float TOP = 108;

  private final GameContext context;
  private final Meshes meshes;
  private final BoardView board;

  EditorView(GameContext context, Meshes meshes, BoardView board) {
    this.context = context;
    this.meshes = meshes;
    this.board = board;
  }

  void describe(Scene scene, Editor editor) {
    Canvas canvas = scene.canvas();
    Level level = editor.level();
    EditorState state = editor.state();
    float aspect = canvas.width() / canvas.height();
    Camera camera = editor.camera(aspect);
    scene.view(camera);
    board.draw(scene, level, Framing.inView(camera, aspect, level));
    if (Area.isLarge(level)) {
      Header.shade(canvas);
    }
    var centre = new Vector3f(level.start().x(), CubeAnimator.SIDE / 2, level.start().y());
    board.drawCube(scene, centre, new Quaternionf(), 1);
    if (!state.inPanel) {
      board.drawCursor(scene, level, state.cursor);
    }
    var painter = new Painter(canvas, Palette.THEME);
    float bottom = drawPrompts(painter, state) - 40;
    float width = Math.min(250, canvas.width() * 0.25f);
    drawHeader(painter, editor);
    drawTools(painter, editor, new Box(MARGIN, TOP, width * 0.85f, bottom - TOP));
    var panel = new Box(canvas.width() - MARGIN - width, TOP, width, bottom - TOP);
    BrowserView.listPainter(painter, state.inPanel).list(editor.panel(), panel, state.panel);
    drawAdvice(painter, editor, bottom + 22);
    if (state.naming != null) {
      painter.textDialog("The level's name", state.naming, context.prompts());
    }
  }

  private float drawPrompts(Painter painter, EditorState state) {
    var bar = new PromptBar(painter, context);
    if (state.naming != null) {
      // The usual keys for use and back may be ones that type.
      return painter.canvas().height() - 52;
    }
    if (state.inPanel) {
      return bar.add(Action.USE, "Choose")
          .add(Actions.UNDO, "Undo")
          .add(Actions.EDIT, "Board")
          .draw();
    }
    return bar.add(Action.USE, "Paint")
        .add(Actions.NEXT, "Tool")
        .add(Actions.UNDO, "Undo")
        .add(Actions.REDO, "Redo")
        .add(Actions.TRY, "Try")
        .add(Actions.SAVE, "Save")
        .add(Actions.EDIT, "Panel")
        .add(Action.BACK, "Leave")
        .draw();
  }

  private static void drawHeader(Painter painter, Editor editor) {
    Destination destination = editor.destination();
    String file = destination.file.replaceFirst(".*[/\\\\]", "");
    String status =
        editor.unsaved() ? "unsaved changes" : destination.written ? "saved" : "not saved yet";
    String name = editor.level().name();
    IncrementalSolver solver = editor.solver();
    String solution = solver.solution().map(Moves::spell).orElse("");
    Header.draw(
        painter,
        name.isEmpty() ? "Untitled" : name,
        (file.isEmpty() ? "New level" : file) + "  •  " + status,
        Header.par(solver),
        solution.length() > 20 ? solution.substring(0, 19) + "…" : solution);
  }

  private void drawTools(Painter painter, Editor editor, Box box) {
    Canvas canvas = painter.canvas();
    Theme theme = painter.theme();
    List<Tool> tools = editor.tools();
    float pitch = Math.min(58, box.height() / tools.size());
    for (int i = 0; i < tools.size(); i++) {
      Tool tool = tools.get(i);
      var row = new Box(box.x(), box.y() + i * pitch, box.width(), pitch * 0.9f);
      canvas.panel(row.x(), row.y(), row.width(), row.height(), 11, theme.raised());
      if (tool.equals(editor.tool())) {
        canvas.outline(row.x(), row.y(), row.width(), row.height(), 11, 3, theme.accent());
      }
      float size = row.height() * 0.84f;
      float top = row.middleY() - size / 2;
      if (tool.kind() == null) {
        canvas.icon(icon(tool, editor.level()), row.x() + 10, top, size, Color.WHITE);
      } else {
        float inset = size * 0.16f;
        float side = size - 2 * inset;
        canvas.panel(row.x() + 10 + inset, top + inset, side, side, 6, tool.kind().mapColor());
        canvas.outline(row.x() + 10 + inset, top + inset, side, side, 6, 2, theme.muted());
      }
      painter.line(
          tool.label(), row.x() + size + 20, row.middleY(), row.width() - size - 26, theme.body());
      canvas.hitArea(Editor.TOOL_AREA + i, row.x(), row.y(), row.width(), pitch);
    }
  }

  private MeshData icon(Tool tool, Level level) {
    if (tool.equals(Tool.FINISH)) {
      return meshes.finish(level.finish().ground(), level.finish().wanted());
    } else if (tool.equals(Tool.START)) {
      return meshes.cube();
    } else if (tool.equals(Tool.OBSTACLE)) {
      return meshes.obstacle();
    }
    return tool.equals(Tool.DRY) ? meshes.grass() : meshes.ice(true);
  }

  private static void drawAdvice(Painter painter, Editor editor, float y) {
    List<String> faults = editor.level().faults();
    TextStyle style =
        painter.theme().small().withSize(18).withAlign(Align.CENTER).withHalo(Palette.NIGHT);
    String advice =
        ("x "
                + editor.state().cursor.x()
                + ", y "
                + editor.state().cursor.y()
                + "    "
                + editor.tool().advice())
            .strip();
    if (!faults.isEmpty()) {
      advice = "⚠ " + faults.get(0);
      style = style.withColor(painter.theme().warning());
    }
    float width = painter.canvas().width();
    painter.line(advice, width / 2, y, width - 2 * MARGIN, style);
  }
}
