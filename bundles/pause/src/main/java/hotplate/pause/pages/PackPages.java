package hotplate.pause.pages;

import hotplate.api.host.BundleInfo;
import hotplate.api.host.Bundles;
import hotplate.api.host.Host;
import hotplate.api.pack.PackInfo;
import hotplate.api.pack.Packs;
import hotplate.api.ui.Item;
import hotplate.pause.pages.OpenPage.Kind;
import hotplate.pause.pages.Page.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What is installed and why any of it cannot run, and the questions about loading it. */
final class PackPages {
  private final Host host;
  private final Packs packs;
  private final Bundles bundles;
  private final MenuState menuState;

  PackPages(Services services, MenuState menuState) {
    this.host = services.host();
    this.packs = services.packs();
    this.bundles = services.bundles();
    this.menuState = menuState;
  }

  /** Takes the rows that go at its top. */
  Page list(List<Row> first) {
    List<Row> rows = new ArrayList<>(host.safeMode() ? List.of() : first);
    if (host.safeMode()) {
      rows.add(
          Row.button("load", "Load your packs and bundles", host::leaveSafeMode)
              .withNote("They are held back because the last start did not finish."));
    }
    rows.add(Row.heading("Packs"));
    for (PackInfo pack : packs.list()) {
      Item item = Item.of("pack:" + pack.file(), pack.name(), new Item.Button(standing(pack)));
      rows.add(row(item, pack.trouble(), Kind.PACK, pack.file()));
    }
    rows.add(Row.heading("Bundles"));
    for (BundleInfo bundle : bundles.list()) {
      Item item =
          Item.of("bundle:" + bundle.name(), bundle.name(), new Item.Button(standing(bundle)));
      rows.add(row(item, bundle.trouble(), Kind.BUNDLE, bundle.name()));
    }
    return Page.sheet(
        "Packs and bundles",
        "To install a pack, drop its folder, zip or jar onto this window.",
        rows);
  }

  /** A pack is told by its file, because a broken one may share its id with another. */
  Optional<Page> pack(String file) {
    return findPack(file).map(this::pack);
  }

  private Page pack(PackInfo pack) {
    List<Row> answers = new ArrayList<>(List.of(Row.button("close", "Close", menuState::close)));
    boolean off = pack.state() == PackInfo.State.OFF;
    if (!pack.builtIn() && pack.state() != PackInfo.State.BROKEN) {
      answers.add(
          Row.button(
              "switch", off ? "Switch on" : "Switch off", () -> packs.setEnabled(pack.id(), off)));
    }
    if (!pack.builtIn()) {
      answers.add(
          Row.button("remove", "Remove", () -> menuState.open(Kind.REMOVE_PACK, pack.file())));
    }
    String origin = pack.builtIn() ? "It comes with the bundle " + pack.file() + "." : pack.file();
    return Page.dialog(
        pack.name(),
        lines(standing(pack), pack.trouble(), pack.builtIn() ? "" : needing(pack.id()), origin),
        answers);
  }

  Optional<Page> removePack(String file) {
    return findPack(file)
        .map(
            pack ->
                Page.dialog(
                    "Remove " + pack.name() + "?",
                    lines(removal(pack) + " Your saves and progress are kept.", needing(pack.id())),
                    List.of(
                        Row.button("keep", "Keep it", menuState::close),
                        Row.button("remove", "Remove", () -> packs.remove(pack.id())))));
  }

  private String needing(String id) {
    List<String> names = packs.neededBy(id).stream().map(PackInfo::name).toList();
    return names.isEmpty()
        ? ""
        : "Needed by " + String.join(", ", names) + ", which cannot run without it.";
  }

  /** Packs are removed by id, so every file with that id goes. */
  private String removal(PackInfo pack) {
    List<String> files =
        packs.list().stream()
            .filter(other -> !other.builtIn() && other.id().equalsIgnoreCase(pack.id()))
            .map(PackInfo::file)
            .toList();
    return files.size() > 1
        ? "Every copy of it is taken out of your packs folder: " + String.join(" and ", files) + "."
        : "It is taken out of your packs folder.";
  }

  Optional<Page> bundle(String name) {
    return bundles.list().stream()
        .filter(bundle -> bundle.name().equals(name))
        .findFirst()
        .map(this::bundle);
  }

  private Page bundle(BundleInfo bundle) {
    List<Row> answers = new ArrayList<>(List.of(Row.button("close", "Close", menuState::close)));
    if (bundle.source() == BundleInfo.Source.USER) {
      Runnable remove =
          () -> {
            bundles.remove(bundle.name());
            menuState.close();
          };
      answers.add(Row.button("remove", "Remove", remove));
    }
    String origin =
        switch (bundle.source()) {
          case BUILT_IN -> "It comes with the program.";
          case USER ->
              "You added it. If it replaces a built-in bundle, removing it brings that back.";
          case SWAPPED -> "It was swapped in, for this run only.";
        };
    return Page.dialog(
        bundle.name(),
        lines(
            standing(bundle),
            bundle.trouble(),
            bundle.source() == BundleInfo.Source.USER ? needing(bundle.name()) : "",
            origin,
            bundle.file().toString()),
        answers);
  }

  /** Puts the next jar that waits for an answer before the player, unless a dialog is open. */
  void askAboutOffers(Page top) {
    if (top.layout() != Page.Layout.DIALOG) {
      bundles.offers().stream()
          .findFirst()
          .ifPresent(offer -> menuState.open(Kind.TRUST, offer.sha256()));
    }
  }

  Optional<Page> trust(String sha256) {
    return bundles.offers().stream()
        .filter(offer -> offer.sha256().equals(sha256))
        .findFirst()
        .map(this::trust);
  }

  private Page trust(Bundles.Offer offer) {
    return Page.dialog(
        "Run this bundle's code?",
        lines(
            offer.name()
                + " "
                + offer.version()
                + " holds code. There is no sandbox: it can do"
                + " anything on this computer that you can. Load it only if you trust whoever made it.",
            offer.file() + "\nSHA-256 " + offer.sha256()),
        List.of(
            Row.button("refuse", "Do not load", () -> answer(offer, false)),
            Row.button("trust", "Trust and load", () -> answer(offer, true))));
  }

  private void answer(Bundles.Offer offer, boolean trusted) {
    menuState.close();
    bundles.answer(offer, trusted);
  }

  Page safeMode() {
    Runnable load =
        () -> {
          menuState.close();
          host.leaveSafeMode();
        };
    return Page.dialog(
        "The last start did not finish",
        "A pack or bundle that you added may be the cause, so none of them is loaded yet."
            + " You can load them later, under Packs and bundles.",
        List.of(
            Row.button("without", "Run without packs", menuState::close),
            Row.button("load", "Load them", load)));
  }

  private Row row(Item item, String trouble, Kind kind, String subject) {
    return Row.of(
            item.withDetail(trouble.lines().findFirst().orElse("")),
            () -> menuState.open(kind, subject))
        .withNote(trouble);
  }

  private Optional<PackInfo> findPack(String file) {
    return packs.list().stream().filter(pack -> pack.file().equals(file)).findFirst();
  }

  private static String standing(PackInfo pack) {
    String state =
        switch (pack.state()) {
          case ON -> pack.builtIn() ? "Built in" : "On";
          case OFF -> "Off";
          case WAITING -> "⚠ Waiting";
          case BROKEN -> "⚠ Broken";
        };
    return pack.version().isEmpty() ? state : pack.version() + " · " + state;
  }

  private static String standing(BundleInfo bundle) {
    String state = bundle.state().equals("ACTIVE") ? "Running" : "Stopped";
    String source =
        switch (bundle.source()) {
          case BUILT_IN -> "";
          case USER -> " · Yours";
          case SWAPPED -> " · Swapped in";
        };
    return bundle.version()
        + source
        + " · "
        + (bundle.trouble().isEmpty() ? state : "⚠ Cannot run");
  }

  private static String lines(String... paragraphs) {
    return Stream.of(paragraphs)
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining("\n\n"));
  }
}
