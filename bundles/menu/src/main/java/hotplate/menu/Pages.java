package hotplate.menu;

import hotplate.api.online.Online;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the page of a place. There is none once its subject has gone. */
final class Pages {
  private final HomePages home;
  private final SavePages saves;
  private final SettingsPage settings;
  private final ControlsPages controls;
  private final PackPages packs;
  private final HostingPages hosting;
  private final OnlinePages joining;
  private final StatusPages status;
  private final SessionPages session;
  private final Services services;
  private final MenuState state;

  /** {@code resume} closes a menu that is over a game. */
  Pages(Services services, MenuState state, long seed, Runnable resume) {
    this.services = services;
    this.state = state;
    saves = new SavePages(services.host(), state);
    home = new HomePages(services.host(), saves, state, seed);
    controls = new ControlsPages(services.host(), services.bindings(), state);
    settings = new SettingsPage(services.settings(), controls::open);
    packs = new PackPages(services, state);
    hosting = new HostingPages(services.host(), saves, state, seed);
    joining = new OnlinePages(state, hosting::open);
    status = new StatusPages(state, resume);
    session = new SessionPages(state, resume);
  }

  /**
   * A page for each open place, after closing those that are gone and asking what must be asked.
   */
  List<Page> build() {
    List<Page> pages = new ArrayList<>();
    extend(pages);
    if (state.isOverGame() || state.isOpen(OpenPage.Kind.ONLINE)) {
      online().ifPresent(this::askAboutOnlinePlay);
      extend(pages);
    }
    if (!state.isOverGame()) {
      packs.askAboutOffers(pages.get(pages.size() - 1));
      extend(pages);
    }
    return pages;
  }

  private void askAboutOnlinePlay(Online online) {
    status.follow(online.status());
    if (state.top().kind() == OpenPage.Kind.ONLINE) {
      joining.offerBorrowedPack(online);
    }
  }

  private Optional<Online> online() {
    return services.online().get().map(OnlineServices::online);
  }

  /** The ways into the game that has the home page's focus, if one has. */
  Optional<Page> beside(Page homePage) {
    if (homePage.layout() != Page.Layout.HOME) {
      return Optional.empty();
    }
    return homePage
        .list()
        .focused(state.places().get(0).focus())
        .map(HomePages::gameOf)
        .flatMap(home::modes);
  }

  private void extend(List<Page> pages) {
    while (pages.size() < state.places().size()) {
      of(state.places().get(pages.size()))
          .ifPresentOrElse(pages::add, () -> state.closeFrom(pages.size()));
    }
  }

  private Optional<Page> of(OpenPage place) {
    String subject = place.subject();
    return switch (place.kind()) {
      case HOME -> Optional.of(home.home(online().isPresent()));
      case MODES -> home.modes(subject);
      case SAVES -> Optional.of(saves.list());
      case SAVE -> saves.save(subject);
      case DELETE_SAVE -> saves.delete(subject);
      case SETTINGS -> Optional.of(settings.page());
      case CONTROLS -> controls.controls(subject);
      case CAPTURE -> controls.capture(subject);
      case RESET_CONTROLS -> Optional.of(controls.reset(subject));
      case PACKS -> Optional.of(packs.list());
      case PACK -> packs.pack(subject);
      case REMOVE_PACK -> packs.removePack(subject);
      case BUNDLE -> packs.bundle(subject);
      case TRUST -> packs.trust(subject);
      case SAFE_MODE -> Optional.of(packs.safeMode());
      case CREDITS -> Optional.of(Credits.page());
      case ONLINE -> services.online().get().map(joining::start);
      case HOST -> Optional.of(hosting.choices());
      case REACH -> online().flatMap(online -> hosting.reach(online, subject));
      case NEARBY -> online().map(joining::nearby);
      case KEEP_PACK -> online().flatMap(online -> joining.keep(online, subject));
      case JOINING -> online().flatMap(status::joining);
      case HOST_CODE -> online().flatMap(online -> status.hostCode(online, subject));
      case ENDING -> online().flatMap(status::ending);
      case SESSION -> Optional.of(session.session(services.online().get()));
      case REMOVE_GUEST -> online().flatMap(online -> session.remove(online, subject));
      case LEAVE_SESSION -> online().map(session::leave);
      case TROUBLE -> online().flatMap(session::trouble);
    };
  }
}
