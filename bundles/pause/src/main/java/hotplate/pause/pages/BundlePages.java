package hotplate.pause.pages;

import hotplate.api.host.BundleInfo;
import hotplate.api.host.Bundles;
import hotplate.api.host.Host;
import hotplate.api.ui.Item;
import hotplate.api.words.Words;
import hotplate.pause.pages.OpenPage.Kind;
import hotplate.pause.pages.Page.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The details behind the list of packs: the bundles, and the questions about running them. */
final class BundlePages {
  private final Host host;
  private final Bundles bundles;
  private final PackPages packs;
  private final MenuState state;
  private final Words words;

  BundlePages(Services services, PackPages packs, MenuState state, Words words) {
    host = services.host();
    bundles = services.bundles();
    this.packs = packs;
    this.state = state;
    this.words = words;
  }

  /** The way in, which tells of trouble behind it. */
  Row entry() {
    long stuck = bundles.list().stream().filter(bundle -> !bundle.trouble().isEmpty()).count();
    String standing =
        stuck == 0 ? "›" : "⚠ " + words.trn("{0} part cannot run", "{0} parts cannot run", stuck);
    return Row.of(
            Item.of("details", words.tr("Details"), new Item.Button(standing)),
            () -> state.open(Kind.BUNDLES))
        .withNote(words.tr("The parts of the program, with their versions and files."));
  }

  Page list() {
    List<Row> rows = new ArrayList<>(List.of(Row.heading(words.tr("Bundles"))));
    for (BundleInfo bundle : bundles.list()) {
      Item item =
          Item.of("bundle:" + bundle.name(), bundle.name(), new Item.Button(standing(bundle)));
      rows.add(packs.row(item, bundle.trouble(), Kind.BUNDLE, bundle.name()));
    }
    rows.add(Row.heading(words.tr("Built-in packs")));
    rows.addAll(packs.rows(true));
    return Page.sheet(
        words.tr("Details"),
        words.tr("A bundle is a part of the program. Each can be replaced while you play."),
        rows);
  }

  Optional<Page> bundle(String name) {
    return bundles.list().stream()
        .filter(bundle -> bundle.name().equals(name))
        .findFirst()
        .map(this::bundle);
  }

  private Page bundle(BundleInfo bundle) {
    List<Row> answers =
        new ArrayList<>(List.of(Row.button("close", words.tr("Close"), state::close)));
    if (bundle.source() == BundleInfo.Source.USER) {
      Runnable remove =
          () -> {
            bundles.remove(bundle.name());
            state.close();
          };
      answers.add(Row.button("remove", words.tr("Remove"), remove));
    }
    String origin =
        switch (bundle.source()) {
          case BUILT_IN -> words.tr("It comes with the program.");
          case USER ->
              words.tr(
                  "You added it. If it replaces a built-in bundle, removing it brings that back.");
          case SWAPPED -> words.tr("It was swapped in, for this run only.");
        };
    return Page.dialog(
        bundle.name(),
        Page.paragraphs(
            standing(bundle),
            words.trFormatted(bundle.trouble()),
            bundle.source() == BundleInfo.Source.USER ? packs.needing(bundle.name()) : "",
            origin,
            bundle.file().toString()),
        answers);
  }

  private String standing(BundleInfo bundle) {
    String running = bundle.state().equals("ACTIVE") ? words.tr("Running") : words.tr("Stopped");
    String source =
        switch (bundle.source()) {
          case BUILT_IN -> "";
          case USER -> " · " + words.tr("Yours");
          case SWAPPED -> " · " + words.tr("Swapped in");
        };
    return bundle.version()
        + source
        + " · "
        + (bundle.trouble().isEmpty() ? running : "⚠ " + words.tr("Cannot run"));
  }

  /** Puts the next jar that waits for an answer before the player, unless a dialog is open. */
  void askAboutOffers(Page top) {
    if (top.layout() != Page.Layout.DIALOG) {
      bundles.offers().stream()
          .findFirst()
          .ifPresent(offer -> state.open(Kind.TRUST, offer.sha256()));
    }
  }

  Optional<Page> trust(String sha256) {
    return bundles.offers().stream()
        .filter(offer -> offer.sha256().equals(sha256))
        .findFirst()
        .map(this::trust);
  }

  private Page trust(Bundles.Offer offer) {
    String details =
        offer.name() + " " + offer.version() + "\n" + offer.file() + "\nSHA-256 " + offer.sha256();
    return Page.dialog(
        words.tr("Run this code?"),
        words.tr(
            "{0} holds code. There is no sandbox: it can do anything on this computer that you can."
                + " Load it only if you trust whoever made it.",
            String.valueOf(offer.file().getFileName())),
        List.of(
            Row.button("refuse", words.tr("Do not load"), () -> answer(offer, false)),
            Row.button("trust", words.tr("Trust and load"), () -> answer(offer, true)),
            Row.details(details, state, words)));
  }

  private void answer(Bundles.Offer offer, boolean trusted) {
    state.close();
    bundles.answer(offer, trusted);
  }

  Page safeMode() {
    Runnable load =
        () -> {
          state.close();
          host.leaveSafeMode();
        };
    return Page.dialog(
        words.tr("The last start did not finish"),
        words.tr(
            "Something that you added may be the cause, so none of it is loaded yet."
                + " You can load it later, under Packs."),
        List.of(
            Row.button("without", words.tr("Run without packs"), state::close),
            Row.button("load", words.tr("Load them"), load)));
  }
}
