package hotplate.pause.pages;

import hotplate.api.host.Host;
import hotplate.api.pack.PackInfo;
import hotplate.api.pack.Packs;
import hotplate.api.ui.Item;
import hotplate.api.words.Words;
import hotplate.pause.pages.OpenPage.Kind;
import hotplate.pause.pages.Page.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The packs that are installed, and why any of them cannot run. */
final class PackPages {
  private final Host host;
  private final Packs packs;

  private final MenuState menuState;
  private final Words words;

  PackPages(Services services, MenuState menuState, Words words) {
    this.words = words;
    this.host = services.host();
    this.packs = services.packs();

    this.menuState = menuState;
  }

  /** The player's own packs, under some rows and the way to the details. */
  Page list(List<Row> first, Row details) {
    List<Row> rows = new ArrayList<>(host.safeMode() ? List.of() : first);
    if (host.safeMode()) {
      rows.add(
          Row.button("load", words.tr("Load your packs"), host::leaveSafeMode)
              .withNote(words.tr("They are held back because the last start did not finish.")));
    }
    rows.add(details);
    rows.add(Row.heading(words.tr("Installed")));
    List<Row> own = rows(false);
    rows.addAll(own);
    if (own.isEmpty()) {
      rows.add(
          Row.plain(Item.button("none", words.tr("You have added no packs yet")).enabledIf(false)));
    }
    return Page.sheet(
        words.tr("Packs"),
        words.tr("Packs add levels, ships and games. To install one, drop it onto this window."),
        rows);
  }

  List<Row> rows(boolean builtIn) {
    List<Row> rows = new ArrayList<>();
    for (PackInfo pack : packs.list()) {
      if (pack.builtIn() == builtIn) {
        Item item = Item.of("pack:" + pack.file(), pack.name(), new Item.Button(standing(pack)));
        rows.add(row(item, pack.trouble(), Kind.PACK, pack.file()));
      }
    }
    return rows;
  }

  /** A pack is told by its file, because a broken one may share its id with another. */
  Optional<Page> pack(String file) {
    return findPack(file).map(this::pack);
  }

  private Page pack(PackInfo pack) {
    List<Row> answers =
        new ArrayList<>(List.of(Row.button("close", words.tr("Close"), menuState::close)));
    boolean off = pack.state() == PackInfo.State.OFF;
    if (!pack.builtIn() && pack.state() != PackInfo.State.BROKEN) {
      answers.add(
          Row.button(
              "switch",
              off ? words.tr("Switch on") : words.tr("Switch off"),
              () -> packs.setEnabled(pack.id(), off)));
    }
    if (!pack.builtIn()) {
      answers.add(
          Row.button(
              "remove", words.tr("Remove"), () -> menuState.open(Kind.REMOVE_PACK, pack.file())));
    }
    String origin =
        pack.builtIn() ? words.tr("It comes with the bundle {0}.", pack.file()) : pack.file();
    answers.add(Row.details(origin, menuState, words));
    return Page.dialog(
        pack.name(),
        Page.paragraphs(
            standing(pack),
            words.trFormatted(pack.trouble()),
            pack.builtIn() ? "" : needing(pack.id())),
        answers);
  }

  Optional<Page> removePack(String file) {
    return findPack(file)
        .map(
            pack ->
                Page.dialog(
                    words.tr("Remove {0}?", pack.name()),
                    Page.paragraphs(
                        removal(pack) + " " + words.tr("Your saves and progress are kept."),
                        needing(pack.id())),
                    List.of(
                        Row.button("keep", words.tr("Keep it"), menuState::close),
                        Row.button("remove", words.tr("Remove"), () -> packs.remove(pack.id())))));
  }

  String needing(String id) {
    List<String> names = packs.neededBy(id).stream().map(PackInfo::name).toList();
    return names.isEmpty()
        ? ""
        : words.tr("Needed by {0}, which cannot run without it.", String.join(", ", names));
  }

  /** Packs are removed by id, so every file with that id goes. */
  private String removal(PackInfo pack) {
    List<String> files =
        packs.list().stream()
            .filter(other -> !other.builtIn() && other.id().equalsIgnoreCase(pack.id()))
            .map(PackInfo::file)
            .toList();
    return files.size() > 1
        ? words.tr(
            "Every copy of it is taken out of your packs folder: {0}.", String.join(", ", files))
        : words.tr("It is taken out of your packs folder.");
  }

  Row row(Item item, String english, Kind kind, String subject) {
    String trouble = words.trFormatted(english);
    return Row.of(
            item.withDetail(trouble.lines().findFirst().orElse("")),
            () -> menuState.open(kind, subject))
        .withNote(trouble);
  }

  private Optional<PackInfo> findPack(String file) {
    return packs.list().stream().filter(pack -> pack.file().equals(file)).findFirst();
  }

  private String standing(PackInfo pack) {
    String state =
        switch (pack.state()) {
          case ON -> pack.builtIn() ? words.tr("Built in") : words.tr("On");
          case OFF -> words.tr("Off");
          case WAITING -> "⚠ " + words.tr("Waiting");
          case BROKEN -> "⚠ " + words.tr("Broken");
        };
    return pack.version().isEmpty() ? state : pack.version() + " · " + state;
  }
}
