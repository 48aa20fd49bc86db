package hotplate.pause.pages;

import hotplate.api.game.GameContext;
import hotplate.api.game.GameInfo;
import hotplate.api.game.Launch;
import hotplate.api.host.SaveInfo;
import hotplate.api.online.Online;
import hotplate.api.pause.PausedGame;
import hotplate.api.ui.TextField;
import hotplate.pause.pages.Page.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The pause menu's first page offline, with saving and starting anew. */
final class PausePages {
  private static final int LONGEST_SAVE_NAME = 40;

  private final Services services;
  private final PausedGame paused;
  private final SavePages saves;
  private final MenuState state;
  private final GameContext context;

  PausePages(Services services, SavePages saves, MenuState state, GameContext context) {
    this.services = services;
    this.saves = saves;
    this.state = state;
    this.context = context;
    paused = services.paused();
  }

  /** Without a main menu, this has what that would offer. */
  Page page() {
    boolean alone = !paused.hasMainMenu();
    List<Row> rows = new ArrayList<>(List.of(Row.button("resume", "Resume", context::leave)));
    rows.addAll(entries());
    rows.add(Row.button("settings", "Settings", () -> state.open(OpenPage.Kind.SETTINGS)));
    rows.add(
        Row.button(
            "save",
            "Save",
            () ->
                state.openField(
                    OpenPage.Kind.SAVE_AS,
                    "",
                    new TextField(freeName(), LONGEST_SAVE_NAME).selectAll())));
    rows.add(Row.button("saves", "Saved games", () -> state.open(OpenPage.Kind.SAVES)));
    if (alone) {
      rows.add(Row.button("new", "New game", () -> state.open(OpenPage.Kind.NEW_GAME)));
      if (services.online().get().isPresent()) {
        Launch online =
            Launch.of(PausedGame.MENU_ID, Map.of(Online.PAGE_OPTION, Online.ONLINE_PAGE));
        rows.add(Row.button("online", "Play online", () -> services.host().start(online)));
      }
      rows.add(Row.button("packs", "Packs", () -> state.open(OpenPage.Kind.PACKS)));
    } else {
      rows.add(Row.button("leave", "Main menu", paused::leave));
    }
    rows.add(Row.button("quit", "Quit", services.host()::quit));
    return Page.sheet("Paused", "", rows);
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

  private String freeName() {
    Set<String> taken =
        services.host().saves().stream().map(SaveInfo::name).collect(Collectors.toSet());
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> "Save " + number)
        .filter(name -> !taken.contains(name))
        .findFirst()
        .orElseThrow();
  }

  Page saveAs() {
    return Page.field(
        "Save as",
        state,
        name -> {
          paused.save(name.strip());
          saves.readAgain();
          state.close();
        });
  }

  Optional<Page> newGame() {
    return paused
        .info()
        .map(
            game -> {
              List<Row> rows = new ArrayList<>();
              for (GameInfo.Mode mode :
                  game.modes().isEmpty()
                      ? List.of(new GameInfo.Mode("Play", Map.of()))
                      : game.modes()) {
                rows.add(
                    Row.button(
                        "mode:" + rows.size(),
                        tr(game, mode.label()),
                        () -> start(game, mode.options())));
              }
              return Page.sheet(
                  "New game",
                  "The game that you are in is kept among the saved games, if it saves itself.",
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
    return context.words().ofGame(game.id()).tr(message);
  }
}
