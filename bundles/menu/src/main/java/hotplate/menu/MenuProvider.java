package hotplate.menu;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameInfo;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Snapshot;
import hotplate.api.host.Bundles;
import hotplate.api.host.Host;
import hotplate.api.index.PackIndexes;
import hotplate.api.online.Clipboard;
import hotplate.api.online.Online;
import hotplate.api.pack.Packs;
import hotplate.api.pause.PausedGame;
import hotplate.api.replay.Replays;
import hotplate.api.settings.Bindings;
import hotplate.api.settings.Settings;
import hotplate.kit.save.StateFormat;
import hotplate.pause.pages.Menu;
import hotplate.pause.pages.MenuState;
import hotplate.pause.pages.OnlineServices;
import hotplate.pause.pages.OpenPage;
import hotplate.pause.pages.Services;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;

/** Offers the menu to the host. */
@Component
public final class MenuProvider implements GameProvider {

  private final Services services;
  private final StateFormat<MenuState> format = StateFormat.of(1, "trail", MenuState.class);

  // Dynamic, so that the menu neither waits for these nor restarts when they arrive.
  @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
  volatile @Nullable Online online;

  @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
  volatile @Nullable Clipboard clipboard;

  @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
  volatile @Nullable PackIndexes indexes;

  @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
  volatile @Nullable Replays replays;

  @Activate
  public MenuProvider(
      @Reference Host host,
      @Reference Bundles bundles,
      @Reference Packs packs,
      @Reference Settings settings,
      @Reference Bindings bindings,
      @Reference PausedGame paused) {
    services =
        new Services(
            host,
            bundles,
            packs,
            settings,
            bindings,
            paused,
            () -> OnlineServices.of(online, clipboard),
            () -> Optional.ofNullable(indexes));
  }

  @Override
  public GameInfo info() {
    return Menu.MAIN;
  }

  @Override
  public boolean isMenu() {
    return true;
  }

  @Override
  public Game start(GameContext context) {
    String page = context.launch().option(Online.PAGE_OPTION).orElse("");

    MenuState state = page.equals(Online.ONLINE_PAGE) ? MenuState.online() : new MenuState();
    if (services.host().safeMode()) {
      state.open(OpenPage.Kind.SAFE_MODE);
    }
    return open(context, state);
  }

  @Override
  public Game restore(GameContext context, Snapshot snapshot) {
    return open(context, format.restore(snapshot));
  }

  private Game open(GameContext context, MenuState state) {
    var pages =
        new ReplayPages(services.host(), Optional.ofNullable(replays), state, context.words());
    return new Menu(
        services,
        context,
        format,
        state,
        saves -> new HomePages(services, context, saves, pages, state));
  }
}
