package hotplate.menu;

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
  private final MenuState state;

  Pages(Services services, MenuState state, long seed) {
    this.state = state;
    saves = new SavePages(services.host(), state);
    home = new HomePages(services.host(), saves, state, seed);
    controls = new ControlsPages(services.host(), services.bindings(), state);
    settings = new SettingsPage(services.settings(), controls::open);
    packs = new PackPages(services, state);
  }

  /**
   * A page for each open place, after closing those that are gone and asking what must be asked.
   */
  List<Page> build() {
    List<Page> pages = new ArrayList<>();
    extend(pages);
    packs.askAboutOffers(pages.get(pages.size() - 1));
    extend(pages);
    return pages;
  }

  /** The ways into the game that has the home page's focus, if one has. */
  Optional<Page> beside(Page homePage) {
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
      case HOME -> Optional.of(home.home());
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
    };
  }
}
