package hotplate.pause.pages;

import hotplate.api.game.GameContext;
import hotplate.api.online.Online;
import hotplate.api.ui.Focus;
import hotplate.api.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Finds the page of a place. There is none once its subject has gone. */
final class Pages {
  private final Home home;
  private final PausePages pause;
  private final SavePages saves;
  private final SettingsPage settings;
  private final ControlsPages controls;
  private final PackPages packs;
  private final BundlePages bundles;
  private final IndexPages indexes;
  private final HostingPages hosting;
  private final OnlinePages joining;
  private final StatusPages status;
  private final SessionPages session;
  private final Services services;
  private final MenuState state;
  private final Words words;

  Pages(
      Services services,
      MenuState state,
      GameContext context,
      Function<SavePages, Home> homeMaker) {
    long seed = context.launch().seed();
    Runnable resume = context::leave;
    this.services = services;
    this.state = state;
    words = context.words();
    saves = new SavePages(services.host(), state, words);
    home = homeMaker.apply(saves);
    pause = new PausePages(services, saves, state, context);
    controls = new ControlsPages(services, state, words);
    settings = new SettingsPage(services, state, words, controls::open);
    packs = new PackPages(services, state, words);
    bundles = new BundlePages(services, packs, state, words);
    indexes = new IndexPages(services.indexes(), state, words);
    hosting = new HostingPages(services.host(), saves, state, seed, words);
    joining = new OnlinePages(state, hosting::open, words);
    status = new StatusPages(state, resume, words);
    session = new SessionPages(state, resume, pause::entries, pause::saveEntry, words);
  }

  Home home() {
    return home;
  }

  /** Leaves a first page that is not the home page. */
  void backToGame() {
    pause.backToGame();
  }

  /**
   * A page for each open place, after closing those that are gone and asking what must be asked.
   */
  List<Page> build() {
    List<Page> pages = new ArrayList<>();
    indexes.follow();
    extend(pages);
    if (state.isInSession() || state.isOpen(OpenPage.Kind.ONLINE)) {
      online().ifPresent(this::askAboutOnlinePlay);
      extend(pages);
    }
    if (!state.isInSession()) {
      bundles.askAboutOffers(pages.get(pages.size() - 1));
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
        .map(home::gameOf)
        .flatMap(game -> home.page(new OpenPage(OpenPage.Kind.MODES, game, new Focus())));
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
      case HOME, MODES, CREDITS, REPLAYS, REPLAY, DELETE_REPLAY -> home.page(place);
      case PAUSE -> Optional.of(pause.page());
      case NEW_GAME -> pause.newGame();
      case SAVE_AS -> Optional.of(pause.saveAs());
      case REPLACE_SAVE -> Optional.of(pause.replace(subject));
      case INVITE -> online().map(joining::invite);
      case SETTING_TEXT -> settings.text(subject);
      case SAVES -> Optional.of(saves.list());
      case SAVE -> saves.save(subject);
      case DELETE_SAVE -> saves.delete(subject);
      case SETTINGS -> Optional.of(settings.page());
      case CONTROLS -> controls.controls(subject);
      case CAPTURE -> controls.capture(subject);
      case RESET_CONTROLS -> Optional.of(controls.reset(subject));
      case PACKS -> Optional.of(packs.list(indexes.entries(), bundles.entry()));
      case BUNDLES -> Optional.of(bundles.list());
      case DETAILS ->
          Optional.of(
              Page.dialog(
                  words.tr("Details"),
                  subject,
                  List.of(Page.Row.button("close", words.tr("Close"), state::close))));
      case FIND,
          SEARCH,
          INDEXES,
          ADD_INDEX,
          REMOVE_INDEX,
          OFFER,
          INSTALL,
          FETCHING,
          UNDO_INSTALL,
          MESSAGE ->
          indexes.page(place);
      case PACK -> packs.pack(subject);
      case REMOVE_PACK -> packs.removePack(subject);
      case BUNDLE -> bundles.bundle(subject);
      case TRUST -> bundles.trust(subject);
      case SAFE_MODE -> Optional.of(bundles.safeMode());

      case ONLINE ->
          services
              .online()
              .get()
              .map(joining::start)
              .or(
                  () ->
                      Optional.of(Page.sheet(words.tr("Play online"), "", List.of()))
                          .filter(empty -> place.equals(state.places().get(0))));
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
