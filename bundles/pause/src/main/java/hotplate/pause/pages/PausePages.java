package hotplate.pause.pages;

import hotplate.api.game.GameContext;
import hotplate.api.game.GameInfo;
import hotplate.api.game.Launch;
import hotplate.api.host.SaveInfo;
import hotplate.api.online.Online;
import hotplate.api.pause.PausedGame;
import hotplate.api.ui.TextField;
import hotplate.api.words.Text;
import hotplate.api.words.Words;
import hotplate.pause.pages.Page.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The pause menu's first page offline, with saving and starting anew. */
final class PausePages {
  private static final int LONGEST_SAVE_NAME = 40;

  private final Services services;
  private final PausedGame paused;
  private final SavePages saves;
  private final MenuState state;
  private final GameContext context;
  private final Words words;

  PausePages(Services services, SavePages saves, MenuState state, GameContext context) {
    this.services = services;
    this.saves = saves;
    this.state = state;
    this.context = context;
    words = context.words();
    paused = services.paused();
  }

  /** Without a main menu, this has what that would offer. */
  Page page() {
    boolean alone = !paused.hasMainMenu();
    List<Row> rows =
        new ArrayList<>(List.of(Row.button("resume", words.tr("Resume"), context::leave)));
    rows.addAll(entries());
    rows.add(
        Row.button("settings", words.tr("Settings"), () -> state.open(OpenPage.Kind.SETTINGS)));
    rows.add(saveEntry());
    rows.add(Row.button("saves", words.tr("Saved games"), () -> state.open(OpenPage.Kind.SAVES)));
    if (alone) {
      rows.add(Row.button("new", words.tr("New game"), () -> state.open(OpenPage.Kind.NEW_GAME)));
      if (services.online().get().isPresent()) {
        Launch online =
            Launch.of(PausedGame.MENU_ID, Map.of(Online.PAGE_OPTION, Online.ONLINE_PAGE));
        rows.add(
            Row.button("online", words.tr("Play online"), () -> services.host().start(online)));
      }
      rows.add(Row.button("packs", words.tr("Packs"), () -> state.open(OpenPage.Kind.PACKS)));
    } else {
      rows.add(Row.button("leave", words.tr("Main menu"), paused::leave));
    }
    rows.add(Row.button("quit", words.tr("Quit"), services.host()::quit));
    return Page.sheet(words.tr("Paused"), "", rows);
  }

  /** The game's own. */
  List<Row> entries() {
    return paused.info().stream()
        .flatMap(
            game ->
                paused.entries().stream()
                    .map(
                        entry ->
                            Row.button(
                                "entry:" + entry.id(),
                                tr(game, entry.label()),
                                () -> {
                                  paused.press(entry);
                                  context.leave();
                                })))
        .toList();
  }

  Row saveEntry() {
    return Row.button(
        "save",
        words.tr("Save"),
        () ->
            state.openField(
                OpenPage.Kind.SAVE_AS,
                "",
                new TextField(freeName(), LONGEST_SAVE_NAME).selectAll()));
  }

  private String freeName() {
    return IntStream.iterate(1, number -> number + 1)
        // Translators: the name offered for a save; letters, digits and spaces only.
        .mapToObj(number -> words.tr("Save {0}", number))
        .filter(name -> !isTaken(name))
        .findFirst()
        .orElseThrow();
  }

  private boolean isTaken(String name) {
    return paused.info().filter(game -> saves.has(game.id(), name)).isPresent();
  }

  Page saveAs() {
    return Page.field(
        words.tr("Name this save"),
        state,
        typed -> {
          if (isTaken(typed.strip())) {
            state.open(OpenPage.Kind.REPLACE_SAVE, typed.strip());
          } else {
            save(typed.strip());
          }
        });
  }

  Page replace(String name) {
    return Page.dialog(
        words.tr("Replace {0}?", name),
        words.tr("This game has a save of that name already."),
        List.of(
            Row.button("rename", words.tr("Choose another name"), state::close),
            Row.button("replace", words.tr("Replace"), () -> save(name))));
  }

  private void save(String name) {
    paused.save(name);
    saves.readAgain();
    state.closeFrom(1);
  }

  Optional<Page> newGame() {
    return paused
        .info()
        .map(
            game -> {
              List<Row> rows = new ArrayList<>();
              for (GameInfo.Mode mode :
                  game.modes().isEmpty()
                      ? List.of(new GameInfo.Mode(Text.mark("Play"), Map.of()))
                      : game.modes()) {
                rows.add(
                    Row.button(
                        "mode:" + rows.size(),
                        tr(game, mode.label()),
                        () -> start(game, mode.options())));
              }
              return Page.sheet(
                  words.tr("New game"),
                  words.tr(
                      "The game that you are in is kept among the saved games, if it saves itself."),
                  rows);
            });
  }

  /** Over a game this resumes it. In a game's place, it goes on from the newest autosave. */
  void backToGame() {
    if (state.isOverGame()) {
      context.leave();
      return;
    }
    saves.loadable().stream()
        .filter(save -> save.name().equals(SaveInfo.AUTOSAVE))
        .findFirst()
        .ifPresentOrElse(
            services.host()::load,
            () ->
                services.host().games().stream()
                    .findFirst()
                    .ifPresentOrElse(
                        game ->
                            start(
                                game,
                                game.modes().stream()
                                    .findFirst()
                                    .map(GameInfo.Mode::options)
                                    .orElse(Map.of())),
                        context::leave));
  }

  private void start(GameInfo game, Map<String, String> options) {
    services
        .host()
        .start(new Launch(game.id(), options, 1, 0, context.launch().seed() + state.tick()));
  }

  private String tr(GameInfo game, String message) {
    return words.ofGame(game.id()).tr(message);
  }
}
