package hotplate.qubi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.api.input.Input;
import hotplate.api.input.InputMode;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.scene.Scene;
import hotplate.api.schedule.Timeline;
import hotplate.api.words.Text;
import hotplate.qubi.catalogue.Browser;
import hotplate.qubi.catalogue.CatalogueCache;
import hotplate.qubi.controls.Presses;
import hotplate.qubi.editor.Editor;
import hotplate.qubi.editor.LevelFiles;
import hotplate.qubi.format.LevelReader;
import hotplate.qubi.format.LevelWriter;
import hotplate.qubi.play.LevelSequence;
import hotplate.qubi.play.Round;
import hotplate.qubi.rules.Cube;
import hotplate.qubi.rules.IncrementalSolver;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.save.Drafts;
import hotplate.qubi.save.GameState;
import hotplate.qubi.save.GameState.Screen;
import hotplate.qubi.save.OwnFiles;
import hotplate.qubi.save.OwnPack;
import hotplate.qubi.save.Progress;
import hotplate.qubi.save.SnapshotParts;
import hotplate.qubi.view.GameView;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Consumer;

/** One running game: joins its screens to the platform, and takes its snapshot. */
final class QubiGame implements Game {

  private final GameContext context;
  private final QubiServices services;
  private final GameState state;
  private final Timeline timeline;
  private final OwnFiles files;
  private final Drafts drafts;
  private final OwnPack pack;
  private final LevelSequence levels;
  private final Screens screens;
  private final GameView view;

  private QubiGame(
      GameContext context,
      QubiServices services,
      GameState state,
      OwnFiles files,
      Drafts drafts,
      OwnPack pack) {
    this.context = context;
    this.services = services;
    this.state = state;
    this.files = files;
    this.drafts = drafts;
    this.pack = pack;
    timeline = services.scheduler().open(state.tick);
    TileKinds kinds = services.kinds();
    var catalogues = new CatalogueCache(context.content(), services.packs());
    var progress = new Progress(context);
    levels = new LevelSequence(context, kinds, catalogues, progress, timeline);
    screens =
        new Screens(
            context,
            kinds,
            state,
            catalogues,
            levels,
            () -> new LevelFiles(context, kinds, files, drafts, pack, services.packsFolder()));
    view = new GameView(context, services.meshes(), progress);
  }

  static Game start(GameContext context, QubiServices services) {
    OwnFiles files = OwnFiles.start(context.storage());
    Drafts drafts = Drafts.load(files, context::notice);
    try {
      return new QubiGame(context, services, new GameState(), files, drafts, OwnPack.start(files))
          .after(game -> game.screens.launch());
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
      return new QubiGame(context, services, state, files, drafts, OwnPack.restore(files, snapshot))
          .after(game -> game.resume(level, parts));
    } catch (IllegalArgumentException e) {
      throw SnapshotParts.damaged(String.valueOf(e.getMessage()));
    }
  }

  @Override
  public void tick(Input input) {
    files.tick(context.seats());
    Editor editor = screens.editor();
    if (editor != null && !files.isOpen()) {
      // The snapshot of an older format has the other machine's path in a part that is sent.
      editor.destination().file = "";
    }
    timeline.advanceTo(++state.tick);
    screens.tick(input);
  }

  @Override
  public void describe(Scene scene, float alpha) {
    timeline.sample(alpha);
    switch (state.screen) {
      case PLAY -> view.describe(scene, levels, state, alpha);
      case LEVELS -> view.describe(scene, requireNonNull(screens.browser()), levels);
      case EDITOR -> view.describe(scene, requireNonNull(screens.editor()));
      case ENDING ->
          view.describeEnding(scene, requireNonNull(screens.browser()), endingTicks() + alpha);
    }
  }

  @Override
  public Snapshot snapshot() {
    StateCodec codec = services.format().codec();
    Editor editor = screens.editor();
    Browser browser = screens.browser();
    Level level = levels.round().attempt().level();
    var tiles = new TreeSet<String>();
    level.specials().forEach(special -> tiles.add(special.kind().block()));
    if (editor != null) {
      tiles.addAll(editor.state().tiles);
    }
    state.tiles = List.copyOf(tiles);
    state.round = levels.round().save();
    boolean needsLatest =
        !level.pieces().isEmpty()
            || (editor != null && editor.usesPieces())
            || (browser != null && browser.state().code != null);
    int version =
        SnapshotParts.version(
            state, levels.origin(), editor == null ? null : editor.destination(), needsLatest);
    Snapshot.Builder snapshot = services.format().builder(state, version);
    if (editor != null) {
      snapshot.state("editor", codec.write(editor.state()));
      SnapshotParts.add(editor.destination(), snapshot, codec);
    }
    if (browser != null) {
      snapshot.state("list", codec.write(browser.state()));
    }
    files.addTo(snapshot);
    drafts.addTo(snapshot);
    pack.addTo(snapshot);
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
    Editor shown = state.screen == Screen.EDITOR ? screens.editor() : null;
    facts.put("name", (shown == null ? round.attempt().level() : shown.level()).name());
    IncrementalSolver solver = shown == null ? round.fromStart() : shown.solver();
    solver.complete().solution().ifPresent(moves -> facts.put("par", moves.size()));
    facts.put("winnable", !(shown == null ? round.fromHere() : solver).complete().hopeless());
    if (solver.gaveUp()) {
      facts.put("gaveUp", true);
    }
    if (round.won()) {
      facts.put("stars", round.win().stars());
    }
    round.hint().ifPresent(way -> facts.put("hint", Presses.action(way).id()));
    return facts;
  }

  @Override
  public String caption() {
    Editor editor = screens.editor();
    return editor == null
        ? levels.title().toString()
        : Text.format("Editing {0}", editor.level().name());
  }

  @Override
  public InputMode inputMode(int seat) {
    return screens.inputMode();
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
      case EDITOR -> requireNonNull(screens.editor()).idle();
      case ENDING -> endingTicks() >= GameView.ENDING_TICKS;
    };
  }

  @Override
  public void close() {
    timeline.close();
    Editor editor = screens.editor();
    if (editor != null) {
      editor.keepDraft();
    }
  }

  private long endingTicks() {
    return state.tick - state.endingSinceTick;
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

  private void resume(String level, SnapshotParts parts) {
    levels.open(
        LevelReader.read("the saved level", level, services.kinds()), state.round, parts.origin());
    parts.nudge(state.tick).ifPresent(levels.round()::show);
    screens.resume(parts);
    Editor editor = screens.editor();
    if (editor != null) {
      // The game that took this snapshot may have stored this draft as it closed.
      drafts.recognize(LevelWriter.write(editor.level()));
    }
  }
}
