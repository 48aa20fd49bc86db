package hotplate.pause.pages;

import hotplate.api.index.PackIndexes;
import hotplate.api.index.PackIndexes.Offer;
import hotplate.api.ui.Focus;
import hotplate.api.ui.Item;
import hotplate.api.ui.TextField;
import hotplate.api.words.Words;
import hotplate.pause.pages.OpenPage.Kind;
import hotplate.pause.pages.Page.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Browsing the player's indexes, and changing which those are. */
final class IndexPages {
  private static final int LONGEST_ADDRESS = 500;
  private static final int LONGEST_SEARCH = 80;
  private static final int MOST_OFFERS = 200;

  private final Supplier<Optional<PackIndexes>> service;
  private final MenuState state;
  private final Words words;
  private final InstallPages installs;
  private boolean listAwaited;

  IndexPages(Supplier<Optional<PackIndexes>> service, MenuState state, Words words) {
    this.words = words;
    this.service = service;
    this.state = state;
    installs = new InstallPages(state, words);
  }

  /** The rows that lead here from the list of packs. */
  List<Row> entries() {
    var rows = new ArrayList<Row>();
    service
        .get()
        .ifPresent(
            indexes -> {
              rows.add(
                  Row.button(
                          "find",
                          words.tr("Find packs and updates"),
                          () -> {
                            state.open(Kind.FIND);
                            if (indexes.list().isEmpty()) {
                              state.open(Kind.INDEXES);
                            } else {
                              refresh(indexes);
                            }
                          })
                      .withNote(
                          words.tr("This fetches the lists of the indexes that you have added.")));
              indexes
                  .undoable()
                  .ifPresent(
                      what ->
                          rows.add(
                              Row.of(
                                  Item.button("undo", words.tr("Undo the last install"))
                                      .withDetail(InstallPages.listed(what)),
                                  () -> state.open(Kind.UNDO_INSTALL))));
            });
    return rows;
  }

  private void refresh(PackIndexes indexes) {
    indexes.refresh();
    listAwaited = true;
    state.open(Kind.FETCHING);
  }

  /** Puts the end of an install before the player. */
  void follow() {
    if (state.isOpen(Kind.FIND)) {
      service
          .get()
          .flatMap(PackIndexes::takeOutcome)
          .ifPresent(
              text -> {
                state.closeAbove(Kind.FIND);
                state.open(Kind.MESSAGE, text);
              });
    }
  }

  Optional<Page> page(OpenPage place) {
    String subject = place.subject();
    return service
        .get()
        .flatMap(
            indexes ->
                switch (place.kind()) {
                  case FIND -> Optional.of(browse(indexes, subject, place.focus()));
                  case SEARCH ->
                      Optional.of(
                          Page.field(
                              words.tr("Search"),
                              state,
                              query -> {
                                state.close();
                                state.turnTo(query.strip());
                                listAwaited = true;
                              }));
                  case INDEXES -> Optional.of(indexes(indexes));
                  case ADD_INDEX ->
                      Optional.of(
                          Page.field(
                              words.tr("The index's address"),
                              state,
                              address -> {
                                indexes.add(address);
                                state.closeAbove(Kind.FIND);
                                refresh(indexes);
                              }));
                  case REMOVE_INDEX ->
                      Optional.of(subject)
                          .filter(indexes.list()::contains)
                          .map(
                              address ->
                                  Page.dialog(
                                      words.tr("Remove this index?"),
                                      address
                                          + "\n"
                                          + words.tr("What you installed from it stays."),
                                      List.of(
                                          Row.button("keep", words.tr("Keep it"), state::close),
                                          Row.button(
                                              "remove",
                                              words.tr("Remove"),
                                              () -> indexes.remove(address)))));
                  default -> installs.page(indexes, place);
                });
  }

  private Page browse(PackIndexes indexes, String query, Focus focus) {
    var rows = new ArrayList<Row>();
    rows.add(
        Row.of(
            Item.of("search", words.tr("Search"), new Item.Button(query)),
            () ->
                state.openField(
                    Kind.SEARCH, "", new TextField(query, LONGEST_SEARCH).selectAll())));
    rows.add(
        Row.of(
            Item.of(
                "indexes",
                words.tr("Indexes"),
                new Item.Button(String.valueOf(indexes.list().size()))),
            () -> state.open(Kind.INDEXES)));
    for (String trouble : indexes.troubles()) {
      rows.add(
          Row.of(
                  Item.of(
                          "trouble" + rows.size(),
                          "⚠ " + words.tr("An index cannot be read"),
                          new Item.Button(words.tr("Try again")))
                      .withDetail(trouble.split(": ", 2)[0]),
                  () -> refresh(indexes))
              .withNote(words.trFormatted(trouble)));
    }
    List<Offer> found = indexes.search(query);
    List<Offer> updates = found.stream().filter(Offer::isUpdate).toList();
    if (!updates.isEmpty()) {
      rows.add(Row.heading(words.tr("Updates")));
      if (updates.size() > 1) {
        rows.add(
            Row.button(
                "update-all",
                words.tr("Update all {0}", updates.size()),
                () -> installs.choose(indexes, updates)));
      }
      updates.stream().limit(MOST_OFFERS).map(this::row).forEach(rows::add);
    }
    boolean ready = indexes.progress().isEmpty();
    rows.add(
        Row.heading(
            found.isEmpty() && ready
                ? words.tr("Nothing was found")
                : found.size() > MOST_OFFERS
                    ? words.tr(
                        "The first {0} of {1}; search for the rest", MOST_OFFERS, found.size())
                    : words.tr("Packs")));
    found.stream()
        .filter(offer -> !offer.isUpdate())
        .limit(MOST_OFFERS)
        .map(this::row)
        .forEach(rows::add);
    if (listAwaited && ready) {
      listAwaited = false;
      rows.stream()
          .filter(row -> row.preview().isPresent())
          .findFirst()
          .map(rows::indexOf)
          .ifPresent(focus::moveTo);
    }
    return Page.sheet(
        words.tr("Find packs"),
        words.tr("Choose a pack to install it, with all that it needs."),
        rows);
  }

  private Row row(Offer offer) {
    String standing =
        offer.isUpdate()
            ? offer.installedVersion() + " → " + offer.version()
            : offer.installedVersion().isEmpty() ? offer.version() : words.tr("Installed");
    return Row.of(
            Item.of("offer:" + offer.id(), offer.name(), new Item.Button(standing)),
            () -> state.open(Kind.OFFER, offer.id()))
        .withNote(installs.credit(offer))
        .withPreview(new Page.Preview(offer.name(), offer.picture(), offer.summary()));
  }

  private Page indexes(PackIndexes indexes) {
    var rows = new ArrayList<Row>();
    rows.add(
        Row.button(
            "add",
            words.tr("Add an index"),
            () -> state.openField(Kind.ADD_INDEX, "", new TextField("", LONGEST_ADDRESS))));
    indexes
        .list()
        .forEach(
            address ->
                rows.add(
                    Row.of(
                            Item.of(
                                "index:" + address, address, new Item.Button(words.tr("Remove"))),
                            () -> state.open(Kind.REMOVE_INDEX, address))
                        .withNote(address)));
    return Page.sheet(
        words.tr("Indexes"),
        words.tr(
            "An index is a list of packs that anyone can publish. Add its web address, or a folder."),
        rows);
  }
}
