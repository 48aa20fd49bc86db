package hotplate.menu;

import hotplate.api.game.GameInfo;
import hotplate.api.game.Launch;
import hotplate.api.host.Host;
import hotplate.api.ui.Item;
import hotplate.menu.OpenPage.Kind;
import hotplate.menu.Page.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The first page, and each game's ways in. */
final class HomePages {
  private static final String GAME = "game:";

  private final Host host;
  private final SavePages saves;
  private final MenuState state;
  private final long seed;

  HomePages(Host host, SavePages saves, MenuState state, long seed) {
    this.host = host;
    this.saves = saves;
    this.state = state;
    this.seed = seed;
  }

  /** The game that an item of the home page stands for, or empty. */
  static String gameOf(Item item) {
    return item.id().startsWith(GAME) ? item.id().substring(GAME.length()) : "";
  }

  Page home(boolean online) {
    List<Row> rows = new ArrayList<>();
    for (GameInfo game : host.games()) {
      Map<String, String> usual = game.modes().isEmpty() ? Map.of() : game.modes().get(0).options();
      Item item =
          Item.of(
                  GAME + game.id(),
                  game.title(),
                  new Item.Button(modes(game.id()).isPresent() ? "›" : ""))
              .withDetail(game.tagline());
      rows.add(Row.of(item, () -> start(game, usual)));
    }
    if (rows.isEmpty()) {
      rows.add(
          Row.plain(
              Item.button("no-games", "No game can run")
                  .withDetail("Packs and bundles says why")
                  .enabledIf(false)));
    }
    saves.resume(save -> true).ifPresent(rows::add);
    if (online) {
      rows.add(Row.button("online", "Play online", () -> state.open(Kind.ONLINE)));
    }
    rows.add(Row.button("saves", "Saved games", () -> state.open(Kind.SAVES)));
    rows.add(Row.button("settings", "Settings", () -> state.open(Kind.SETTINGS)));
    rows.add(Row.button("packs", "Packs and bundles", () -> state.open(Kind.PACKS)));
    rows.add(Row.button("credits", "Credits", () -> state.open(Kind.CREDITS)));
    rows.add(Row.button("quit", "Quit", host::quit));
    return new Page(Page.Layout.HOME, "Hotplate", "", rows);
  }

  /** There is none for a game with only one way in. */
  Optional<Page> modes(String gameId) {
    return host.games().stream()
        .filter(game -> game.id().equals(gameId))
        .findFirst()
        .map(this::modes)
        .filter(page -> page.rows().size() > 1);
  }

  private Page modes(GameInfo game) {
    List<Row> rows = new ArrayList<>();
    for (GameInfo.Mode mode : game.modes()) {
      rows.add(Row.button("mode:" + rows.size(), mode.label(), () -> start(game, mode.options())));
    }
    saves.resume(save -> save.game().equals(game.id())).ifPresent(rows::add);
    return new Page(Page.Layout.SIDE, game.title(), game.tagline(), rows);
  }

  /** The tick of the choice varies the seed, so that no two evenings are alike. */
  private void start(GameInfo game, Map<String, String> options) {
    host.start(new Launch(game.id(), options, 1, 0, seed + state.tick()));
  }
}
