package hotplate.qubi.editor;

import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.Pointer;
import hotplate.api.scene.Camera;
import hotplate.api.ui.Item;
import hotplate.api.ui.ItemList;
import hotplate.api.ui.Response;
import hotplate.api.ui.TextField;
import hotplate.api.words.Text;
import hotplate.api.words.Words;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.controls.BoardMargins;
import hotplate.qubi.controls.Presses;
import hotplate.qubi.format.LevelWriter;
import hotplate.qubi.play.Cue;
import hotplate.qubi.rules.Area;
import hotplate.qubi.rules.IncrementalSolver;
import hotplate.qubi.rules.Leg;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Move;
import hotplate.qubi.rules.MutableLevel;
import hotplate.qubi.rules.Piece;
import hotplate.qubi.rules.Position;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.rules.generate.Generator;
import hotplate.qubi.save.Destination;
import hotplate.qubi.save.Edit;
import hotplate.qubi.save.EditorState;
import hotplate.qubi.tiles.Direction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The level editor: hands input to the brush or to the panel beside the board, and solves the
 * level.
 */
public final class Editor {
  /** Where the player wants to be after a tick. */
  public enum Outcome {
    STAY,
    TRY,
    LEAVE
  }

  /** A pause long enough that a stroke does not write to the disk for each tile. */
  private static final int DRAFT_AFTER_TICKS = 45;

  private static final int MOST_GENERATED_TILES = 1600;

  private final EditorState state;
  private final Destination destination;
  private final LevelFiles files;
  private final Consumer<Cue> cues;
  private final Toolbox tools;
  private final UndoStack undoStack;
  private final Brush brush;
  private final List<Leg> way = new ArrayList<>();
  private @Nullable IncrementalSolver solver;
  private @Nullable String hash;

  Editor(
      EditorState state,
      Destination destination,
      LevelFiles files,
      TileKinds kinds,
      Consumer<Cue> cues) {
    this.state = state;
    this.destination = destination;
    this.files = files;
    this.cues = cues;
    tools = new Toolbox(state, kinds);
    undoStack = new UndoStack(state, kinds, tools);
    brush = new Brush(state, tools, undoStack, () -> changed(Cue.PAINT));
    brush.moveTo(state.cursor);
    if (state.typing != null) {
      state.naming = new TextField(state.typing, Level.MAX_NAME);
      state.typing = null;
    }
  }

  public Outcome tick(Input input) {
    var presses = new Presses(input);
    Outcome outcome = Outcome.STAY;
    if (state.naming != null) {
      type(state.naming, input);
    } else {
      outcome = edit(input, presses);
    }
    solver().think();
    if (outcome != Outcome.STAY || state.ticksUntilShelved == 1) {
      keepDraft();
    }
    state.ticksUntilShelved = Math.max(0, state.ticksUntilShelved - 1);
    if (outcome == Outcome.LEAVE && unsaved()) {
      files.notice(
          Text.of("Your unsaved work is kept for the next time that you edit this level."));
    }
    return outcome;
  }

  /** Stores the draft now, if a change is still waiting to be stored. */
  public void keepDraft() {
    if (state.ticksUntilShelved > 0) {
      state.ticksUntilShelved = 0;
      files.keepDraft(level(), destination);
    }
  }

  public Level level() {
    return undoStack.level();
  }

  public EditorState state() {
    return state;
  }

  public Destination destination() {
    return destination;
  }

  public Toolbox tools() {
    return tools;
  }

  /** Whether it holds anything that 1.0.0 does not know. */
  public boolean usesPieces() {
    return undoStack.hasPieces() || tools.tool().piece() != null || !state.variants.isEmpty();
  }

  /** What is known of the level's par. */
  public IncrementalSolver solver() {
    if (solver == null) {
      solver = new IncrementalSolver(level(), Position.atStart(level()));
    }
    return solver;
  }

  /** The legs of a shortest solution; none while none is known. */
  public List<Leg> way() {
    if (way.isEmpty()) {
      Position position = Position.atStart(level());
      for (Direction direction : solver().solution().orElse(List.of())) {
        Move move = Move.of(level(), position, direction);
        way.addAll(move.legs());
        position = move.position();
      }
    }
    return Collections.unmodifiableList(way);
  }

  public boolean unsaved() {
    if (hash == null) {
      hash = LevelFiles.hash(level());
    }
    return !hash.equals(destination.savedHash);
  }

  public boolean idle() {
    return state.ticksUntilShelved == 0 && state.heldTicks == 0 && !solver().thinking();
  }

  public Area area() {
    return brush.area();
  }

  public Camera camera(BoardMargins margins, float aspect) {
    return brush.camera(margins, aspect);
  }

  public ItemList panel(Words words) {

    return ItemList.of(
        "panel",
        List.of(
            Item.button("try", words.tr("Try it")),
            Item.button("save", words.tr("Save")),
            Item.button("name", words.tr("Name")).withDetail(level().name()),
            Item.of("width", words.tr("Width"), new Item.Choice(String.valueOf(level().width()))),
            Item.of(
                "height", words.tr("Height"), new Item.Choice(String.valueOf(level().height()))),
            Item.button("generate", words.tr("Surprise me"))
                .enabledIf(level().width() * level().height() <= MOST_GENERATED_TILES),
            Item.button("clear", words.tr("Clear")),
            Item.button("share", words.tr("Copy its code")),
            Item.button("leave", words.tr("Leave"))));
  }

  private Outcome edit(Input input, Presses presses) {
    Pointer pointer = input.pointer();
    if (tools.choose(presses, pointer)) {
      cues.accept(Cue.CURSOR);
    }
    if ((presses.has(Actions.UNDO) && undoStack.undo())
        || (presses.has(Actions.REDO) && undoStack.redo())) {
      state.stroking = false;
      changed(Cue.UNDO);
    }
    if (presses.has(Actions.SAVE)) {
      save();
    }
    if (presses.has(Actions.TRY)) {
      return Outcome.TRY;
    }
    ItemList panel = panel(Words.ENGLISH);
    boolean overPanel = pointer.target().startsWith(panel.name() + "#");
    if (pointer.moved() || pointer.clicked()) {
      state.inPanel = overPanel && !state.brushDown;
    }
    if (presses.has(Actions.EDIT) || (state.inPanel && presses.has(Action.BACK))) {
      state.inPanel = !state.inPanel;
      cues.accept(Cue.CURSOR);
    } else if (state.inPanel) {
      state.heldTicks = 0;
      state.brushDown = false;
      return answer(panel.update(state.panel, input.player(0), overPanel ? pointer : Pointer.NONE));
    } else if (presses.has(Action.BACK)) {
      return Outcome.LEAVE;
    } else {
      brush.tick(input.player(0), presses, pointer);
    }
    return Outcome.STAY;
  }

  private Outcome answer(Response response) {
    Level level = level();
    int step = (int) response.amount();
    if (response.kind() == Response.Kind.MOVED) {
      cues.accept(Cue.CURSOR);
    } else if (response.kind() == Response.Kind.STEPPED) {
      boolean across = response.id().equals("width");
      int width = level.width() + (across ? step : 0);
      apply(new Edit(Edit.Kind.RESIZE, width, level.height() + (across ? 0 : step), "", false));
    } else if (response.chose("save")) {
      save();
    } else if (response.chose("share")) {
      files.share(level);
    } else if (response.chose("name")) {
      state.naming = new TextField(level.name(), Level.MAX_NAME);
    } else if (response.chose("clear")) {
      replace(MutableLevel.blank(level.width(), level.height()).level());
    } else if (response.chose("generate")) {
      int par = Math.min(12, Math.min(level.width(), level.height()) + 1);
      Generator.generate(level.width(), level.height(), par, style(), state.applied)
          .ifPresentOrElse(
              this::replace,
              () ->
                  files.notice(
                      Text.of("No puzzle of this size was found. Make the board larger.")));
    }
    return response.chose("try")
        ? Outcome.TRY
        : response.chose("leave") ? Outcome.LEAVE : Outcome.STAY;
  }

  /** A generated board is about the piece in hand, if one is. */
  private Generator.Style style() {
    Piece piece = tools.tool().piece();
    if (piece == null) {
      return Generator.Style.COLOUR;
    }
    return switch (piece.family()) {
      case GATE -> Generator.Style.GATES;
      case TELEPORTER -> Generator.Style.TELEPORTERS;
      case SNOW -> Generator.Style.SNOW;
      case PAINT -> Generator.Style.PAINT;
      case PILLAR -> Generator.Style.PILLARS;
      case TURNTABLE -> Generator.Style.TURNTABLES;
      case SWITCH, DOOR -> Generator.Style.SWITCHES;
      case CRATE, HOLE -> Generator.Style.CRATES;
    };
  }

  /** Every way out keeps the name, since undo takes it back. */
  private void type(TextField field, Input input) {
    boolean clickedAway =
        input.pointer().clicked() && input.typed().isEmpty() && !field.isAt(input.pointer());
    if (field.update(input) != TextField.Outcome.EDITING || clickedAway) {
      state.naming = null;
      apply(new Edit(Edit.Kind.NAME, 0, 0, field.text(), false));
    }
  }

  private void replace(Level board) {
    String text = LevelWriter.write(new MutableLevel(board).name(level().name()).level());
    apply(new Edit(Edit.Kind.REPLACE, 0, 0, text, false));
  }

  private void apply(Edit edit) {
    if (undoStack.apply(edit)) {
      changed(Cue.PAINT);
    }
  }

  private void save() {
    if (files.save(level(), destination)) {
      cues.accept(Cue.SAVED);
    }
  }

  private void changed(Cue cue) {
    solver = null;
    way.clear();
    hash = null;
    state.ticksUntilShelved = DRAFT_AFTER_TICKS;
    brush.moveTo(state.cursor);
    cues.accept(cue);
  }
}
