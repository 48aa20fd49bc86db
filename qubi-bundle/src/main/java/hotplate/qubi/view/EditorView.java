package hotplate.qubi.view;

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
import hotplate.api.words.Text;
import hotplate.api.words.Words;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.controls.BoardMargins;
import hotplate.qubi.controls.Framing;
import hotplate.qubi.editor.Editor;
import hotplate.qubi.play.CubeAnimator;
import hotplate.qubi.play.ShownBoard;
import hotplate.qubi.rules.Area;
import hotplate.qubi.rules.BoardState;
import hotplate.qubi.rules.IncrementalSolver;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.rules.Pose;
import hotplate.qubi.save.Destination;
import hotplate.qubi.save.EditorState;
import hotplate.qubi.tiles.Direction;
import hotplate.qubi.tiles.Tile;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Draws the editor: tools at the left, the board, and the panel at the right. */
final class EditorView {
  private static final float MARGIN = 24;
  private static final float TOP = 108;
  private static final float HEADER = 92;
  private static final float ADVICE = 30;
  private static final int LONGEST_SPELLED = 20;
  private static final Look LOOK = Look.ICE;

  private final GameContext context;
  private final Words words;
  private final BoardMeshes shared;

  EditorView(GameContext context, BoardMeshes shared) {
    this.context = context;
    this.shared = shared;
    words = context.words();
  }

  /** Shows no solution if it is a {@code secret}: the level is somebody else's, and not yet won. */
  void describe(Scene scene, Editor editor, boolean secret) {
    Canvas canvas = scene.canvas();
    Level level = editor.level();
    EditorState state = editor.state();
    float aspect = canvas.width() / canvas.height();
    var painter = new Painter(canvas, LOOK.theme());
    float width = Math.min(260, canvas.width() * 0.25f);
    BoardMargins margins =
        BoardMargins.ofShares(
            (MARGIN + width) / canvas.width(),
            HEADER / canvas.height(),
            1 - (boardPrompts(painter).top() - ADVICE) / canvas.height());
    if (!margins.equals(BoardMargins.USUAL)) {
      canvas.hitArea(margins.hitArea(), 0, 0, canvas.width(), canvas.height());
    }
    Camera camera = editor.camera(margins, aspect);
    scene.view(camera);
    var centre = new Vector3f(level.start().x(), CubeAnimator.SIDE / 2, level.start().y());
    var board = new ShownBoard(BoardState.atStart(level));
    shared.board.draw(scene, level, Framing.inView(camera, aspect, level), LOOK, board, centre);
    if (Area.isLarge(level)) {
      Header.shade(canvas, LOOK);
    } else if (!secret) {
      shared.moves.drawWay(scene, editor.way(), Palette.CHALK.withAlpha(0.7f));
    }
    shared.board.drawCube(scene, Pose.START, centre, new Quaternionf(), 1, false);
    if (!state.inPanel) {
      shared.board.drawCursor(scene, level, state.cursor);
    }

    float bottom = drawPrompts(painter, editor) - 40;
    drawHeader(painter, editor, secret);
    new ToolboxView(painter, shared, words)
        .draw(editor.tools(), level, new Box(MARGIN, TOP, width * 0.88f, bottom - TOP));
    var panel = new Box(canvas.width() - MARGIN - width, TOP, width, bottom - TOP);
    listPainter(painter, state.inPanel).list(editor.panel(words), panel, state.panel);
    drawAdvice(painter, editor, bottom + 22);
    if (state.naming != null) {
      painter.textDialog(words.tr("The level's name"), state.naming, context.prompts());
    }
  }

  /** Paints a list so that its cursor is bright only while the arrows move it. */
  private static Painter listPainter(Painter painter, boolean active) {
    Theme theme = painter.theme();
    Color quiet = theme.raised().mix(Color.WHITE, 0.1f);
    return active
        ? painter
        : new Painter(
            painter.canvas(),
            new Theme(
                theme.panel(),
                theme.raised(),
                theme.text(),
                theme.muted(),
                quiet,
                theme.text(),
                theme.warning()));
  }

  private float drawPrompts(Painter painter, Editor editor) {
    var bar = new PromptBar(painter, context);
    if (editor.state().naming != null) {
      // The usual keys for use and back may be ones that type.
      return painter.canvas().height() - 52;
    }
    if (editor.state().inPanel) {
      return bar.add(Action.USE, Text.of("Choose"))
          .add(Actions.UNDO, Text.of("Undo"))
          .add(Actions.EDIT, Text.of("Board"))
          .draw();
    }
    return boardPrompts(painter).draw();
  }

  private PromptBar boardPrompts(Painter painter) {
    PromptBar bar =
        new PromptBar(painter, context)
            .add(Action.USE, Text.of("Paint").inContext("verb"))
            .add(Actions.NEXT, Text.of("Tool"))
            .add(Actions.VARIANT, Text.of("Variant"))
            .add(Actions.UNDO, Text.of("Undo"))
            .add(Actions.REDO, Text.of("Redo"));
    // Where room is short, it is enough that these are the panel's first rows.
    if (painter.canvas().height() >= 420) {
      bar.add(Actions.TRY, Text.of("Try")).add(Actions.SAVE, Text.of("Save"));
    }
    return bar.add(Actions.EDIT, Text.of("Panel")).add(Action.BACK, Text.of("Leave"));
  }

  private void drawHeader(Painter painter, Editor editor, boolean secret) {
    Destination destination = editor.destination();
    String file = destination.file.replaceFirst(".*[/\\\\]", "");
    Text status =
        editor.unsaved()
            ? Text.of("unsaved changes")
            : destination.written ? Text.of("saved") : Text.of("not saved yet");
    String name = editor.level().name();
    Header.draw(
        painter,
        name.isEmpty() ? words.tr("Untitled") : name,
        Header.join(file.isEmpty() ? words.tr("New level") : file, words.tr(status)),
        words.tr(Header.par(editor.solver())),
        solution(editor.solver(), secret));
  }

  private String solution(IncrementalSolver solver, boolean secret) {
    if (solver.gaveUp()) {
      return words.tr("Too many positions to search");
    } else if (secret) {
      return words.tr("Win the level to see solutions");
    }
    List<Direction> moves = solver.solution().orElse(List.of());
    return moves.stream()
            .limit(LONGEST_SPELLED)
            .map(EditorView::arrow)
            .collect(Collectors.joining())
        + (moves.size() > LONGEST_SPELLED ? "…" : "");
  }

  private static String arrow(Direction way) {
    return switch (way) {
      case UP -> "↑";
      case DOWN -> "↓";
      case LEFT -> "←";
      case RIGHT -> "→";
    };
  }

  private void drawAdvice(Painter painter, Editor editor, float y) {
    Theme theme = painter.theme();
    TextStyle style = theme.small().withSize(18).withAlign(Align.CENTER).withHalo(theme.panel());
    Tile cursor = editor.state().cursor;
    String advice =
        Header.join(cursor.x() + ", " + cursor.y(), words.tr(editor.tools().tool().advice()));
    Optional<Text> fault = fault(editor.level());
    if (fault.isPresent()) {
      advice = "⚠ " + words.tr(fault.get());
      style = style.withColor(theme.warning());
    }
    float width = painter.canvas().width();
    painter.line(advice, width / 2, y, width - 2 * MARGIN, style);
  }

  private static Optional<Text> fault(Level level) {
    return level.pieces().getOrDefault(Piece.TELEPORTER, List.of()).size() % 2 == 1
        ? Optional.of(Text.of("The last teleporter has no twin yet."))
        : level.faults().stream().findFirst().map(Text::verbatim);
  }
}
