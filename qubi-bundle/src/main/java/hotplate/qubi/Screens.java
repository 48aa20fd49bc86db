package hotplate.qubi;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.GameContext;
import hotplate.api.game.Launch;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.input.InputMode;
import hotplate.api.problem.ProblemException;
import hotplate.api.ui.Response;
import hotplate.api.ui.TextField;
import hotplate.kit.random.Daily;
import hotplate.qubi.catalogue.Browser;
import hotplate.qubi.catalogue.CatalogueCache;
import hotplate.qubi.catalogue.Entry;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.controls.Presses;
import hotplate.qubi.editor.Editor;
import hotplate.qubi.editor.LevelFiles;
import hotplate.qubi.format.Line;
import hotplate.qubi.play.Cue;
import hotplate.qubi.play.LevelSequence;
import hotplate.qubi.play.Round;
import hotplate.qubi.rules.Area;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.save.BrowserState;
import hotplate.qubi.save.GameState;
import hotplate.qubi.save.GameState.Screen;
import hotplate.qubi.save.RoundState.Mode;
import hotplate.qubi.save.SnapshotParts;
import hotplate.qubi.share.CodeException;
import hotplate.qubi.share.LevelCode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Opens the first screen, hands each tick to the one that is open, and switches between them. */
final class Screens {
  private final GameContext context;
  private final TileKinds kinds;
  private final GameState state;
  private final CatalogueCache catalogues;
  private final LevelSequence levels;
  private final Supplier<LevelFiles> files;

  /**
   * Null unless it is open, or lies under the editor or the ending: a swap in mid-level then loads
   * none of its classes.
   */
  private @Nullable Browser browser;

  /** Null unless it is open, or its level is being tried. */
  private @Nullable Editor editor;

  Screens(
      GameContext context,
      TileKinds kinds,
      GameState state,
      CatalogueCache catalogues,
      LevelSequence levels,
      Supplier<LevelFiles> files) {
    this.context = context;
    this.kinds = kinds;
    this.state = state;
    this.catalogues = catalogues;
    this.levels = levels;
    this.files = files;
  }

  @Nullable Browser browser() {
    return browser;
  }

  @Nullable Editor editor() {
    return editor;
  }

  /** Opens what the launch asks for. */
  void launch() {
    Launch launch = context.launch();
    List<String> given =
        Stream.of("level", "mode", "edit", "code", "date")
            .filter(launch.options()::containsKey)
            .toList();
    if (given.size() > 1) {
      throw new ProblemException(
          "--" + String.join(" and --", given) + " each say where to start", "give one");
    }
    String option = given.isEmpty() ? "mode" : given.get(0);
    String value = launch.option(option).orElse("");
    switch (option) {
      case "level" -> levels.open(catalogues.catalogue().resolve(value), Mode.SINGLE);
      case "edit" -> openEditor(files.get().open(value, catalogues.catalogue()));
      case "date" -> levels.openDaily(Daily.date(launch).orElseThrow());
      case "code" -> launchCode(value);
      default -> launchMode(value.toLowerCase(Locale.ROOT));
    }
  }

  /** Opens the screens that a snapshot has, over its level. */
  void resume(SnapshotParts parts) {
    if (state.screen == Screen.EDITOR || parts.hasEditor()) {
      editor = files.get().restore(parts.editor(), parts.destination());
    }
    if (state.screen == Screen.LEVELS
        || state.screen == Screen.ENDING
        || (editor != null && editor.state().fromList)) {
      browser = new Browser(parts.list(), catalogues, kinds);
    }
  }

  void tick(Input input) {
    var presses = new Presses(input);
    switch (state.screen) {
      case PLAY -> play(presses);
      case LEVELS -> browse(requireNonNull(browser), input, presses);
      case EDITOR -> edit(requireNonNull(editor), input);
      case ENDING -> {
        if (presses.has(Action.USE) || presses.has(Action.BACK) || presses.has(Actions.LEVELS)) {
          state.endingSinceTick = 0;
          state.screen = Screen.LEVELS;
        }
      }
    }
  }

  InputMode inputMode() {
    return switch (state.screen) {
      // In a trial Esc goes back to the editor.
      case PLAY -> editor == null ? InputMode.PLAY : InputMode.MENU;
      case LEVELS -> requireNonNull(browser).state().code == null ? InputMode.MENU : InputMode.TEXT;
      case EDITOR ->
          requireNonNull(editor).state().naming == null ? InputMode.MENU : InputMode.TEXT;
      case ENDING -> InputMode.MENU;
    };
  }

  private void launchMode(String mode) {
    switch (mode) {
      case "" -> levels.openFirstUnwon();
      case "endless" -> levels.openEndless();
      case "editor" -> openEditor(files.get().openNew());
      case "levels" -> {
        levels.openFirstUnwon();
        openList();
      }
      case "code" -> {
        levels.openFirstUnwon();
        askForCode(openList().state());
      }
      default ->
          throw new ProblemException(
              "qubi has no mode " + Line.quote(mode), "use levels, endless, editor or code");
    }
  }

  private void launchCode(String code) {
    try {
      levels.openShared(LevelCode.read(code, kinds));
    } catch (CodeException e) {
      throw new ProblemException("--code cannot be played", e.reason().toString());
    }
  }

  private void play(Presses presses) {
    boolean goesOn = levels.tick(presses);
    Round round = levels.round();
    switchAids(presses, round);
    // A gamepad has one button for this and for ending a trial.
    if (presses.has(Actions.SHARE) && (editor == null || !presses.has(Actions.TRY))) {
      LevelCode.copy(round.attempt().level(), context);
    }
    if (editor != null) {
      if ((round.won() && presses.has(Action.USE))
          || presses.has(Action.BACK)
          || presses.has(Actions.TRY)
          // A gamepad has one button for both.
          || (presses.has(Actions.EDIT) && !presses.has(Actions.RESTART))) {
        state.screen = Screen.EDITOR;
      }
    } else if (presses.has(Actions.LEVELS)
        || (presses.has(Action.BACK) && round.mode() != Mode.ENDLESS)) {
      openList();
    } else if (presses.has(Action.BACK)) {
      context.leave();
    } else if (presses.has(Actions.REMIX)) {
      Optional<Entry> entry = catalogues.catalogue().find(levels.origin().id);
      openList();
      editFromList(
          () ->
              entry.isPresent()
                  ? files.get().open(entry.get())
                  : files.get().open(round.attempt().level()));
    } else if (!goesOn) {
      openList();
      state.endingSinceTick = state.tick;
      state.screen = Screen.ENDING;
    }
  }

  private void switchAids(Presses presses, Round round) {
    state.ghostsSwitched ^= presses.has(Actions.GHOSTS);
    if (presses.has(Actions.OVERVIEW) && Area.isLarge(round.attempt().level())) {
      round.toggleOverview();
    } else {
      state.aboveSwitched ^= presses.has(Actions.OVERVIEW);
    }
  }

  private void browse(Browser list, Input input, Presses presses) {
    TextField code = list.state().code;
    if (code != null) {
      enterCode(list.state(), code, input);
      return;
    }
    Response.Kind response = list.tick(input);
    Optional<Entry> selected = list.selected();
    if (response == Response.Kind.BACK) {
      context.leave();
    } else if (response == Response.Kind.MOVED) {
      context.audio().play(Cue.CURSOR.sound());
    } else if (response == Response.Kind.CHOSEN) {
      selected.ifPresent(this::choose);
    } else if (presses.has(Actions.CODE)) {
      askForCode(list.state());
    } else if (presses.has(Actions.EDIT)) {
      selected.ifPresent(entry -> editFromList(() -> files.get().open(entry)));
    }
  }

  private void choose(Entry entry) {
    try {
      if (!entry.id().equals(levels.origin().id) || levels.round().won()) {
        levels.open(entry, Mode.CAMPAIGN);
      }
      closeList();
    } catch (ProblemException e) {
      context.notice(e.problems().get(0).sentence());
    }
  }

  private static void askForCode(BrowserState list) {
    list.code = new TextField("", LevelCode.MOST_TYPED);
  }

  private void enterCode(BrowserState list, TextField field, Input input) {
    boolean clickedAway =
        input.pointer().clicked() && input.typed().isEmpty() && !field.isAt(input.pointer());
    String before = field.text();
    TextField.Outcome outcome = field.update(input);
    if (!field.text().equals(before)) {
      list.refusal = null;
    }
    if (outcome == TextField.Outcome.ACCEPTED && !field.text().isBlank()) {
      try {
        levels.openShared(LevelCode.read(field.text(), kinds));
        closeList();
      } catch (CodeException e) {
        list.refusal = e.reason();
        field.selectAll();
        context.audio().play(Cue.BLOCKED.sound());
      }
    } else if (outcome != TextField.Outcome.EDITING || clickedAway) {
      list.code = null;
      list.refusal = null;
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

  private Browser openList() {
    browser = new Browser(new BrowserState(), catalogues, kinds);
    browser.show(levels.origin().id);
    state.screen = Screen.LEVELS;
    return browser;
  }

  private void closeList() {
    browser = null;
    state.screen = Screen.PLAY;
  }

  private void editFromList(Supplier<Editor> opening) {
    try {
      Editor opened = opening.get();
      opened.state().fromList = true;
      openEditor(opened);
    } catch (ProblemException e) {
      context.notice(e.problems().get(0).sentence());
    }
  }

  private void openEditor(Editor opened) {
    editor = opened;
    levels.openTrial(opened.level());
    state.screen = Screen.EDITOR;
  }
}
