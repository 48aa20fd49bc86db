package hotplate.qubi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.InputMode;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.scene.Scene;
import hotplate.api.schedule.Timeline;
import hotplate.api.ui.Response;
import hotplate.qubi.catalogue.Browser;
import hotplate.qubi.catalogue.CatalogueCache;
import hotplate.qubi.catalogue.Entry;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.controls.Presses;
import hotplate.qubi.editor.Editor;
import hotplate.qubi.editor.LevelFiles;
import hotplate.qubi.format.LevelReader;
import hotplate.qubi.format.LevelWriter;
import hotplate.qubi.format.Line;
import hotplate.qubi.play.Cue;
import hotplate.qubi.play.LevelSequence;
import hotplate.qubi.play.Round;
import hotplate.qubi.rules.Cube;
import hotplate.qubi.rules.IncrementalSolver;
import hotplate.qubi.rules.Level;
import hotplate.qubi.save.BrowserState;
import hotplate.qubi.save.Drafts;
import hotplate.qubi.save.GameState;
import hotplate.qubi.save.GameState.Screen;
import hotplate.qubi.save.OwnFiles;
import hotplate.qubi.save.Progress;
import hotplate.qubi.save.RoundState.Mode;
import hotplate.qubi.save.SnapshotParts;
import hotplate.qubi.view.GameView;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One running game: switches between its three screens, and takes its snapshot. */
final class QubiGame implements Game {

  private final GameContext context;
  private final QubiServices services;
  private final GameState state;
  private final Timeline timeline;
  private final CatalogueCache catalogues;
  private final Progress progress;
  private final OwnFiles files;
  private final Drafts drafts;
  private final LevelSequence levels;
  private final GameView view;

  /**
   * Null unless it is open, or lies under the editor: a swap in mid-level then loads none of its
   * classes.
   */
  private @Nullable Browser browser;

  /** Null unless it is open, or its level is being tried. */
  private @Nullable Editor editor;

  private QubiGame(
      GameContext context, QubiServices services, GameState state, OwnFiles files, Drafts drafts) {
    this.context = context;
    this.services = services;
    this.state = state;
    this.files = files;
    this.drafts = drafts;
    timeline = services.scheduler().open(state.tick);
    catalogues = new CatalogueCache(context.content(), services.packs());
    progress = new Progress(context);
    levels = new LevelSequence(context, services.kinds(), catalogues, progress, timeline);
    view = new GameView(context, services.meshes());
  }

  static Game start(GameContext context, QubiServices services) {
    OwnFiles files = OwnFiles.start(context.storage());
    Drafts drafts = Drafts.load(files, context::notice);
    try {
      return new QubiGame(context, services, new GameState(), files, drafts)
          .after(QubiGame::launch);
    } catch (ProblemException e) {
      throw e.problems().size() == 1 ? e : inOneSentence(e.problems());
    }
  }

  private static ProblemException inOneSentence(List<Problem> faults) {
    Problem first = faults.get(0);
    String remedy = first.remedy() + " ('hotplate qubi solve' lists this file's other faults)";
    return new ProblemException(new Problem(first.file(), first.line(), first.cause(), remedy));
  }

  static Game restore(GameContext context, QubiServices services, Snapshot snapshot) {

    var parts = new SnapshotParts(snapshot, services.format());
    GameState state = parts.game();
    List<String> missing =
        state.tiles.stream().filter(block -> services.kinds().find(block).isEmpty()).toList();
    if (!missing.isEmpty()) {
      return new WaitingGame(context, snapshot, missing);
    }
    OwnFiles files = OwnFiles.restore(context.storage(), snapshot);
    Drafts drafts = Drafts.restore(files, snapshot, context::notice);
    String level = new String(snapshot.part("level"), UTF_8);
    try {
      return new QubiGame(context, services, state, files, drafts)
          .after(game -> game.resume(level, parts));
    } catch (IllegalArgumentException e) {
      throw SnapshotParts.damaged(String.valueOf(e.getMessage()));
    }
  }

  @Override
  public void tick(Input input) {
    files.tick(context.seats());
    if (editor != null && !files.isOpen()) {
      // The snapshot of an older format has the other machine's path in a part that is sent.
      editor.destination().file = "";
    }
    timeline.advanceTo(++state.tick);
    var presses = new Presses(input);
    switch (state.screen) {
      case PLAY -> play(presses);
      case LEVELS -> browse(requireNonNull(browser), input, presses);
      case EDITOR -> edit(requireNonNull(editor), input);
    }
  }

  @Override
  public void describe(Scene scene, float alpha) {
    timeline.sample(alpha);
    switch (state.screen) {
      case PLAY -> view.describe(scene, levels.round(), levels.origin(), levels.place(), alpha);
      case LEVELS -> view.describe(scene, requireNonNull(browser), progress);
      case EDITOR -> view.describe(scene, requireNonNull(editor));
    }
  }

  @Override
  public Snapshot snapshot() {
    StateCodec codec = services.format().codec();
    Level level = levels.round().attempt().level();
    var tiles = new TreeSet<String>();
    level.specials().forEach(special -> tiles.add(special.kind().block()));
    if (editor != null) {
      tiles.addAll(editor.state().tiles);
    }
    state.tiles = List.copyOf(tiles);
    state.round = levels.round().save();
    Snapshot.Builder snapshot =
        services
            .format()
            .builder(
                state,
                SnapshotParts.version(
                    levels.origin(), editor == null ? null : editor.destination()));
    if (editor != null) {
      snapshot.state("editor", codec.write(editor.state()));
      SnapshotParts.add(editor.destination(), snapshot, codec);
    }
    if (browser != null) {
      snapshot.state("list", codec.write(browser.state()));
    }
    files.addTo(snapshot);
    drafts.addTo(snapshot);
    levels.round().nudge().ifPresent(nudge -> SnapshotParts.add(nudge, snapshot, codec));
    SnapshotParts.add(levels.origin(), snapshot, codec);
    return snapshot.state("level", LevelWriter.write(level).getBytes(UTF_8)).build();
  }

  @Override
  public Map<String, Object> state() {
    Round round = levels.round();
    Cube cube = round.attempt().cube();
    var facts = new LinkedHashMap<String, Object>();
    facts.put("x", cube.x());
    facts.put("y", cube.y());
    facts.put("top", cube.pose().top().toString());
    facts.put("moves", round.attempt().made());
    facts.put("won", round.won());
    facts.put("screen", state.screen.name().toLowerCase(Locale.ROOT));
    Editor shown = state.screen == Screen.EDITOR ? editor : null;
    facts.put("name", (shown == null ? round.attempt().level() : shown.level()).name());
    IncrementalSolver solver = shown == null ? round.fromStart() : shown.solver();
    solver.complete().solution().ifPresent(moves -> facts.put("par", moves.size()));
    facts.put("winnable", !(shown == null ? round.fromHere() : solver).complete().hopeless());
    round.hint().ifPresent(way -> facts.put("hint", Presses.action(way).id()));
    return facts;
  }

  @Override
  public String caption() {
    String name = levels.round().attempt().level().name();
    if (editor != null) {
      return "Editing " + editor.level().name();
    }
    return name.isEmpty() ? levels.origin().stem : name;
  }

  @Override
  public InputMode inputMode(int seat) {
    boolean naming = state.screen == Screen.EDITOR && requireNonNull(editor).state().naming != null;
    return naming ? InputMode.TEXT : state.screen == Screen.PLAY ? InputMode.PLAY : InputMode.MENU;
  }

  @Override
  public boolean busy() {
    return state.screen == Screen.PLAY && levels.round().busy();
  }

  @Override
  public boolean idle() {
    return switch (state.screen) {
      case PLAY -> levels.round().idle();
      case LEVELS -> timeline.pendingCount() == 0;
      case EDITOR -> requireNonNull(editor).idle();
    };
  }

  @Override
  public void close() {
    timeline.close();
    if (editor != null) {
      editor.keepDraft();
    }
  }

  /** Runs the step that opens the first screen, and frees the timeline if that fails. */
  private QubiGame after(Consumer<QubiGame> opening) {
    try {
      opening.accept(this);
      return this;
    } catch (RuntimeException e) {
      timeline.close();
      throw e;
    }
  }

  private void launch() {
    Launch launch = context.launch();
    if (Stream.of("level", "mode", "edit").filter(launch.options()::containsKey).count() > 1) {
      throw new ProblemException("--level, --mode and --edit each say where to start", "give one");
    }
    Optional<String> level = launch.option("level");
    Optional<String> edit = launch.option("edit");
    if (level.isPresent()) {
      levels.open(catalogues.catalogue().resolve(level.get()), Mode.SINGLE);
    } else if (edit.isPresent()) {
      openEditor(levelFiles().open(edit.get(), catalogues.catalogue()));
    } else {
      launch(launch.option("mode").orElse("").toLowerCase(Locale.ROOT));
    }
  }

  private void launch(String mode) {
    switch (mode) {
      case "" -> levels.openFirstUnwon();
      case "endless" -> levels.openEndless();
      case "editor" -> openEditor(levelFiles().openNew());
      case "levels" -> {
        levels.openFirstUnwon();
        openList();
      }
      default ->
          throw new ProblemException(
              "qubi has no mode " + Line.quote(mode), "use levels, endless or editor");
    }
  }

  private void resume(String level, SnapshotParts parts) {
    levels.open(
        LevelReader.read("the saved level", level, services.kinds()), state.round, parts.origin());
    parts.nudge(state.tick).ifPresent(levels.round()::show);
    if (state.screen == Screen.EDITOR || parts.hasEditor()) {
      editor = levelFiles().restore(parts.editor(), parts.destination());
      // The game that took this snapshot may have stored this draft as it closed.
      drafts.recognize(LevelWriter.write(editor.level()));
    }
    if (state.screen == Screen.LEVELS || (editor != null && editor.state().fromList)) {
      browser = new Browser(parts.list(), catalogues, services.kinds());
    }
  }

  private void play(Presses presses) {
    boolean goesOn = levels.tick(presses);
    Round round = levels.round();
    if (editor != null) {
      boolean done = round.won() && presses.has(Action.USE);
      if (done
          || presses.has(Action.BACK)
          || presses.has(Actions.EDIT)
          || presses.has(Actions.TRY)) {
        state.screen = Screen.EDITOR;
      }
    } else if (presses.has(Action.BACK) && round.mode() == Mode.ENDLESS) {
      context.leave();
    } else if (presses.has(Action.BACK)) {
      openList();
    } else if (!goesOn) {
      context.notice("That was the last level of this pack. Well played!");
      openList();
    }
  }

  private void browse(Browser list, Input input, Presses presses) {
    Response.Kind response = list.tick(input);
    Optional<Entry> selected = list.selected();
    try {
      if (response == Response.Kind.BACK) {
        context.leave();
      } else if (response == Response.Kind.MOVED) {
        context.audio().play(Cue.CURSOR.sound());
      } else if (response == Response.Kind.CHOSEN && selected.isPresent()) {
        if (!selected.get().id().equals(levels.origin().id) || levels.round().won()) {
          levels.open(selected.get(), Mode.CAMPAIGN);
        }
        browser = null;
        state.screen = Screen.PLAY;
      } else if (presses.has(Actions.EDIT) && selected.isPresent()) {
        Editor opened = levelFiles().open(selected.get());
        opened.state().fromList = true;
        openEditor(opened);
      }
    } catch (ProblemException e) {
      context.notice(e.problems().get(0).sentence());
    }
  }

  private void edit(Editor open, Input input) {
    switch (open.tick(input)) {
      case STAY -> {}
      case TRY -> {
        levels.openTrial(open.level());
        state.screen = Screen.PLAY;
      }
      case LEAVE -> {
        if (open.state().fromList) {
          editor = null;
          state.screen = Screen.LEVELS;
        } else {
          context.leave();
        }
      }
    }
  }

  private LevelFiles levelFiles() {
    return new LevelFiles(context, services.kinds(), files, drafts, services.packsFolder());
  }

  private void openList() {
    browser = new Browser(new BrowserState(), catalogues, services.kinds());
    browser.show(levels.origin().id);
    state.screen = Screen.LEVELS;
  }

  private void openEditor(Editor opened) {
    editor = opened;
    levels.openTrial(opened.level());
    state.screen = Screen.EDITOR;
  }
}
