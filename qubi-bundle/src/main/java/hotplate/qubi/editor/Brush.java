package hotplate.qubi.editor;

import hotplate.api.input.Action;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.scene.Camera;
import hotplate.qubi.controls.BoardMargins;
import hotplate.qubi.controls.Framing;
import hotplate.qubi.controls.Presses;
import hotplate.qubi.play.Round;
import hotplate.qubi.rules.Area;
import hotplate.qubi.rules.Level;
import hotplate.qubi.save.Edit;
import hotplate.qubi.save.EditorState;
import hotplate.qubi.tiles.Direction;
import hotplate.qubi.tiles.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The editor's cursor on the board, which the camera follows, and the strokes painted with it. */
final class Brush {
  private static final int REPEAT_AFTER_TICKS = 16;
  private static final int REPEAT_EVERY_TICKS = 5;

  private final EditorState state;
  private final Toolbox tools;
  private final UndoStack undoStack;
  private final Runnable painted;

  /** Runs {@code painted} after each tile that it changes. */
  Brush(EditorState state, Toolbox tools, UndoStack undoStack, Runnable painted) {
    this.state = state;
    this.tools = tools;
    this.undoStack = undoStack;
    this.painted = painted;
  }

  Area area() {
    return Area.around(level(), state.centre);
  }

  Camera camera(BoardMargins margins, float aspect) {
    return margins.camera(area(), aspect, Round.FIELD_OF_VIEW_DEGREES);
  }

  /** Puts the cursor on a tile, or on the nearest that the board has. */
  void moveTo(Tile tile) {
    state.cursor =
        new Tile(
            Math.max(0, Math.min(level().width() - 1, tile.x())),
            Math.max(0, Math.min(level().height() - 1, tile.y())));
  }

  /** Moves the cursor, and paints wherever it is held down. */
  void tick(PlayerInput player, Presses presses, Pointer pointer) {
    Tile before = state.cursor;
    steer(player, presses);
    boolean onBoard = point(pointer);
    boolean erasing =
        pointer.held().contains(Pointer.Button.SECONDARY)
            || pointer.pressed().contains(Pointer.Button.SECONDARY);
    Tool tool = erasing ? Tool.ICE : tools.tool();
    if (presses.has(Action.USE) || (onBoard && !pointer.pressed().isEmpty())) {
      state.brushDown = true;
      state.stroking = false;
      // Painting a piece again changes its colour, as with the finish.
      if (tool.piece() != null
          && tool.piece() == level().piece(state.cursor.x(), state.cursor.y())) {
        tools.nextVariant();
        tool = tools.tool();
      }
      paint(tool, state.cursor);
    } else if (!player.isHeld(Action.USE) && pointer.held().isEmpty()) {
      state.brushDown = false;
    } else if (state.brushDown) {
      // A quick hand passes several tiles in one tick.
      int dx = state.cursor.x() - before.x();
      int dy = state.cursor.y() - before.y();
      int steps = Math.max(Math.abs(dx), Math.abs(dy));
      for (int step = 1; step <= steps; step++) {
        float share = (float) step / steps;
        paint(
            tool,
            new Tile(before.x() + Math.round(dx * share), before.y() + Math.round(dy * share)));
      }
    }
  }

  private void steer(PlayerInput player, Presses presses) {
    var ways = new ArrayList<Direction>();
    presses.commands().forEach(command -> command.direction().ifPresent(ways::add));
    List<Direction> held =
        Stream.of(Direction.values()).filter(way -> player.isHeld(Presses.action(way))).toList();
    state.heldTicks = held.isEmpty() ? 0 : ways.isEmpty() ? state.heldTicks + 1 : 1;
    if (state.heldTicks >= REPEAT_AFTER_TICKS && state.heldTicks % REPEAT_EVERY_TICKS == 0) {
      ways.addAll(held);
    }
    for (Direction way : ways) {
      moveTo(state.cursor.next(way));
      state.centre = state.cursor;
    }
  }

  /** Moves the cursor with the mouse; false if the mouse is idle, or is not on the board. */
  private boolean point(Pointer pointer) {
    Optional<BoardMargins> margins = BoardMargins.under(pointer.target());
    if (margins.isEmpty() || pointer.x() < 0 || (!pointer.moved() && pointer.pressed().isEmpty())) {
      return false;
    }
    Tile tile = Framing.pick(camera(margins.get(), pointer.aspect()), pointer);
    if (level().contains(tile)) {
      state.cursor = tile;
    }
    return level().contains(tile);
  }

  private void paint(Tool tool, Tile tile) {
    if (undoStack.apply(new Edit(Edit.Kind.PAINT, tile.x(), tile.y(), tool.id(), state.stroking))) {
      state.stroking = true;
      painted.run();
    }
  }

  private Level level() {
    return undoStack.level();
  }
}
