package hotplate.pause;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.GameInfo;
import hotplate.api.game.GameProvider;
import hotplate.api.game.Snapshot;
import hotplate.api.host.Bundles;
import hotplate.api.host.Host;
import hotplate.api.index.PackIndexes;
import hotplate.api.input.Controls;
import hotplate.api.online.Clipboard;
import hotplate.api.online.Online;
import hotplate.api.pack.Packs;
import hotplate.api.pause.PausedGame;
import hotplate.api.settings.Bindings;
import hotplate.api.settings.Settings;
import hotplate.kit.save.StateFormat;
import hotplate.pause.pages.Home;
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

/**
 * Offers the pause menu to the host. Where there is no main menu, it is the page for online play
 * too.
 */
@Component
public final class PauseMenuProvider implements GameProvider {
  private static final GameInfo INFO =
      GameInfo.of(PausedGame.MENU_ID, "Pause menu", "", Controls.standard(1));

  private final Services services;
  private final StateFormat<MenuState> format = StateFormat.of(1, "trail", MenuState.class);

  /** Dynamic, so that the menu neither waits for online play nor restarts when it arrives. */
  @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
  public volatile @Nullable Online online;

  /** Dynamic too. */
  @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
  public volatile @Nullable Clipboard clipboard;

  @Reference(cardinality = ReferenceCardinality.OPTIONAL, policy = ReferencePolicy.DYNAMIC)
  public volatile @Nullable PackIndexes indexes;

  /** Called by the framework. */
  @Activate
  public PauseMenuProvider(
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
    return INFO;
  }

  @Override
  public boolean isMenu() {
    return true;
  }

  @Override
  public Game start(GameContext context) {
    OpenPage.Kind first =
        switch (context.launch().option(Online.PAGE_OPTION).orElse("")) {
          case Online.SESSION_PAGE -> OpenPage.Kind.SESSION;
          case Online.ONLINE_PAGE -> OpenPage.Kind.ONLINE;
          default -> OpenPage.Kind.PAUSE;
        };
    return new Menu(services, context, format, MenuState.startingAt(first), saves -> Home.NONE);
  }

  @Override
  public Game restore(GameContext context, Snapshot snapshot) {
    return new Menu(services, context, format, format.restore(snapshot), saves -> Home.NONE);
  }
}
