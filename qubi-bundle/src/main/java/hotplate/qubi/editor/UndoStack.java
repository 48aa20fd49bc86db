package hotplate.qubi.editor;

import hotplate.qubi.format.LevelReader;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.MutableLevel;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.save.Edit;
import hotplate.qubi.save.EditorState;
import hotplate.qubi.tiles.Tile;
import java.util.stream.Stream;

/** The edited level, as the level opened and the edits since. Undo replays all but the last. */
final class UndoStack {
  private final EditorState state;
  private final TileKinds kinds;
  private final Toolbox tools;
  private Level level;

  /** Throws {@link IllegalArgumentException} if the state's parts disagree. */
  UndoStack(EditorState state, TileKinds kinds, Toolbox tools) {
    if (state.applied < 0 || state.applied > state.edits.size()) {
      throw new IllegalArgumentException("its editor has applied edits that it does not hold");
    }
    this.state = state;
    this.kinds = kinds;
    this.tools = tools;
    level = replay();
    noteTiles();
    // A damaged level among the undone edits is refused now, and not at some later redo.
    for (Edit undone : state.edits.subList(state.applied, state.edits.size())) {
      if (undone.kind() == Edit.Kind.REPLACE) {
        read(undone.text());
      }
    }
  }

  Level level() {
    return level;
  }

  /** Whether any step of the history has qubi's own pieces. */
  boolean hasPieces() {
    // Only a level with pieces states its format.
    return Stream.concat(Stream.of(state.opened), state.edits.stream().map(Edit::text))
        .anyMatch(text -> text.startsWith(Tool.PIECE) || text.startsWith("format "));
  }

  /** Applies an edit, which forgets those undone; false if it changes nothing. */
  boolean apply(Edit edit) {
    Level edited = apply(edit, new MutableLevel(level)).level();
    if (edited.equals(level)) {
      return false;
    }
    state.edits.subList(state.applied, state.edits.size()).clear();
    state.edits.add(edit);
    state.applied++;
    level = edited;
    noteTiles();
    return true;
  }

  boolean undo() {
    if (state.applied == 0) {
      return false;
    }
    do {
      state.applied--;
    } while (state.applied > 0 && state.edits.get(state.applied).joined());
    level = replay();
    return true;
  }

  boolean redo() {
    if (state.applied == state.edits.size()) {
      return false;
    }
    do {
      state.applied++;
    } while (state.applied < state.edits.size() && state.edits.get(state.applied).joined());
    level = replay();
    return true;
  }

  private Level replay() {
    MutableLevel board = read(state.opened);
    for (Edit edit : state.edits.subList(0, state.applied)) {
      board = apply(edit, board);
    }
    return board.level();
  }

  private MutableLevel apply(Edit edit, MutableLevel board) {
    return switch (edit.kind()) {
      case PAINT -> {
        tools.find(edit.text()).ifPresent(tool -> tool.paint(board, new Tile(edit.x(), edit.y())));
        yield board;
      }
      case RESIZE -> board.resize(edit.x(), edit.y());
      case NAME -> board.name(edit.text());
      case REPLACE -> read(edit.text());
    };
  }

  private MutableLevel read(String text) {
    return new MutableLevel(LevelReader.read("the editor's level", text, kinds));
  }

  private void noteTiles() {
    level.specials().forEach(special -> state.tiles.add(special.kind().block()));
  }
}
