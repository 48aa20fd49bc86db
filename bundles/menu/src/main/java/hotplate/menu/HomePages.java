package hotplate.menu;

import hotplate.api.audio.Music;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameInfo;
import hotplate.api.game.Launch;
import hotplate.api.host.Host;
import hotplate.api.host.SaveInfo;
import hotplate.api.scene.Scene;
import hotplate.api.ui.Focus;
import hotplate.api.ui.Item;
import hotplate.api.ui.Painter;
import hotplate.api.ui.Theme;
import hotplate.api.words.Words;
import hotplate.pause.pages.Home;
import hotplate.pause.pages.MenuState;
import hotplate.pause.pages.OpenPage;
import hotplate.pause.pages.OpenPage.Kind;
import hotplate.pause.pages.Page;
import hotplate.pause.pages.Page.Row;
import hotplate.pause.pages.SavePages;
import hotplate.pause.pages.Services;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The first page, and each game's ways in. */
final class HomePages implements Home {
  private static final String GAME = "game:";
  private static final Music MUSIC = Music.asset("hotplate-menu:assets/menu.ogg");

  private final Services services;
  private final HomeView view;
  private final Words words;
  private final Host host;
  private final SavePages saves;
  private final ReplayPages replays;
  private final MenuState state;
  private final long seed;

  HomePages(
      Services services,
      GameContext context,
      SavePages saves,
      ReplayPages replays,
      MenuState state) {
    this.replays = replays;
    this.services = services;
    host = services.host();
    view = new HomeView(context, state);
    this.saves = saves;
    this.state = state;
    seed = context.launch().seed();
    words = context.words();
  }

  @Override
  public Optional<Page> page(OpenPage place) {
    return switch (place.kind()) {
      case HOME -> Optional.of(home(services.online().get().isPresent()));
      case MODES -> modes(place.subject());
      case REPLAYS -> replays.list();
      case REPLAY -> replays.replay(place.subject());
      case DELETE_REPLAY -> replays.delete(place.subject());
      case CREDITS -> Optional.of(Credits.page(words));
      default -> Optional.empty();
    };
  }

  @Override
  public float draw(
      Scene scene, float alpha, Page page, Optional<Page> beside, Optional<Focus> sideFocus) {
    view.backdrop(scene, alpha);
    return view.home(
        new Painter(scene.canvas(), Theme.DEFAULT),
        page,
        beside,
        sideFocus.orElse(null),
        host.games().stream().filter(game -> game.id().equals(state.highlighted())).findFirst());
  }

  @Override
  public String gameOf(Item item) {
    return item.id().startsWith(GAME) ? item.id().substring(GAME.length()) : "";
  }

  @Override
  public String pictured(Item item) {
    return item.id().equals(SavePages.CONTINUE)
        ? saves.latest().map(SaveInfo::game).orElse("")
        : gameOf(item);
  }

  @Override
  public void readAgain() {
    saves.readAgain();
    replays.readAgain();
  }

  @Override
  public Optional<Music> music() {
    return Optional.of(MUSIC);
  }

  private Page home(boolean online) {
    List<Row> rows = new ArrayList<>();
    saves.resume().ifPresent(rows::add);
    for (GameInfo game : host.games()) {
      Map<String, String> usual = game.modes().isEmpty() ? Map.of() : game.modes().get(0).options();
      Item item =
          Item.of(
              GAME + game.id(),
              words.ofGame(game.id()).tr(game.title()),
              new Item.Button(modes(game.id()).isPresent() ? "›" : ""));
      rows.add(Row.of(item, () -> start(game, usual)));
    }
    if (rows.isEmpty()) {
      rows.add(
          Row.plain(
              Item.button("no-games", words.tr("No game can run"))
                  .withDetail(words.tr("Packs, then Details, says why"))
                  .enabledIf(false)));
    }

    if (online) {
      rows.add(Row.button("online", words.tr("Play online"), () -> state.open(Kind.ONLINE)));
    }
    rows.add(Row.button("saves", words.tr("Saved games"), () -> state.open(Kind.SAVES)));
    replays.entry().ifPresent(rows::add);
    rows.add(Row.button("settings", words.tr("Settings"), () -> state.open(Kind.SETTINGS)));
    rows.add(Row.button("packs", words.tr("Packs"), () -> state.open(Kind.PACKS)));
    rows.add(Row.button("credits", words.tr("Credits"), () -> state.open(Kind.CREDITS)));
    rows.add(Row.button("quit", words.tr("Quit"), host::quit));
    return new Page(Page.Layout.HOME, "", "", rows);
  }

  /** There is none for a game with only one way in. */
  private Optional<Page> modes(String gameId) {
    return host.games().stream()
        .filter(game -> game.id().equals(gameId))
        .findFirst()
        .map(this::modes)
        .filter(page -> page.rows().size() > 1);
  }

  private Page modes(GameInfo game) {
    List<Row> rows = new ArrayList<>();
    for (GameInfo.Mode mode : game.modes()) {
      rows.add(
          Row.button(
              "mode:" + rows.size(),
              words.ofGame(game.id()).tr(mode.label()),
              () -> start(game, mode.options())));
    }

    return new Page(Page.Layout.SIDE, game.title(), game.tagline(), rows);
  }

  /** The tick of the choice varies the seed, so that no two evenings are alike. */
  private void start(GameInfo game, Map<String, String> options) {
    host.start(new Launch(game.id(), options, 1, 0, seed + state.tick()));
  }
}
