package hotplate.pause.pages;

import hotplate.api.index.PackIndexes;
import hotplate.api.index.PackIndexes.Download;
import hotplate.api.index.PackIndexes.Offer;
import hotplate.api.problem.ProblemException;
import hotplate.api.ui.Item;
import hotplate.api.ui.TextField;
import hotplate.pause.pages.OpenPage.Kind;
import hotplate.pause.pages.Page.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Browsing the player's indexes, and installing from them. */
final class IndexPages {
  private static final int LONGEST_ADDRESS = 500;
  private static final int LONGEST_SEARCH = 80;
  private static final int MOST_OFFERS = 200;
  private static final int MOST_FILES_NAMED = 6;

  private final Supplier<Optional<PackIndexes>> service;
  private final MenuState state;
  private List<Download> plan = List.of();

  IndexPages(Supplier<Optional<PackIndexes>> service, MenuState state) {
    this.service = service;
    this.state = state;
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
                          "Find packs and updates",
                          () -> {
                            state.open(Kind.FIND);
                            if (indexes.list().isEmpty()) {
                              state.open(Kind.INDEXES);
                            } else {
                              refresh(indexes);
                            }
                          })
                      .withNote("This fetches the lists of the indexes that you have added."));
              indexes
                  .undoable()
                  .ifPresent(
                      what ->
                          rows.add(
                              Row.of(
                                  Item.button("undo", "Undo the last install").withDetail(what),
                                  () -> state.open(Kind.UNDO_INSTALL))));
            });
    return rows;
  }

  private void refresh(PackIndexes indexes) {
    indexes.refresh();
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
                  case FIND -> Optional.of(browse(indexes, subject));
                  case SEARCH ->
                      Optional.of(
                          Page.field(
                              "Search",
                              state,
                              words -> {
                                state.close();
                                state.turnTo(words.strip());
                              }));
                  case INDEXES -> Optional.of(indexes(indexes));
                  case ADD_INDEX ->
                      Optional.of(
                          Page.field(
                              "The index's address",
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
                                      "Remove this index?",
                                      address + "\nWhat you installed from it stays.",
                                      List.of(
                                          Row.button("keep", "Keep it", state::close),
                                          Row.button(
                                              "remove", "Remove", () -> indexes.remove(address)))));
                  case OFFER ->
                      indexes.search("").stream()
                          .filter(offer -> offer.id().equals(subject))
                          .findFirst()
                          .map(offer -> offer(indexes, offer));
                  case INSTALL ->
                      Optional.of(plan)
                          .filter(files -> !files.isEmpty())
                          .map(files -> confirm(indexes, files));
                  case FETCHING ->
                      indexes
                          .progress()
                          .map(
                              progress ->
                                  Page.progress(
                                      "Please wait",
                                      progress.step(),
                                      progress.share(),
                                      List.of(Row.button("cancel", "Cancel", indexes::cancel))));
                  case UNDO_INSTALL ->
                      indexes
                          .undoable()
                          .map(
                              what ->
                                  Page.dialog(
                                      "Undo the last install?",
                                      "It brought " + what + ". What was there before is put back.",
                                      List.of(
                                          Row.button("keep", "Keep it", state::close),
                                          Row.button("undo", "Undo", indexes::undo))));
                  default -> Optional.of(message(subject));
                });
  }

  private Page message(String text) {
    String[] parts = text.split("(?<=^Nothing was installed\\.) ", 2);
    return Page.dialog(
        parts.length == 2 ? parts[0].replace(".", "") : "Done",
        parts[parts.length - 1],
        List.of(Row.button("close", "Close", state::close)));
  }

  private Page browse(PackIndexes indexes, String words) {
    var rows = new ArrayList<Row>();
    rows.add(
        Row.of(
            Item.of("search", "Search", new Item.Button(words)),
            () ->
                state.openField(
                    Kind.SEARCH, "", new TextField(words, LONGEST_SEARCH).selectAll())));
    rows.add(
        Row.of(
            Item.of("indexes", "Indexes", new Item.Button(String.valueOf(indexes.list().size()))),
            () -> state.open(Kind.INDEXES)));
    for (String trouble : indexes.troubles()) {
      rows.add(
          Row.of(
                  Item.of(
                      "trouble" + rows.size(),
                      "⚠ An index cannot be read",
                      new Item.Button("Try again")),
                  () -> refresh(indexes))
              .withNote(trouble));
    }
    List<Offer> found = indexes.search(words);
    List<Offer> updates = found.stream().filter(Offer::isUpdate).toList();
    if (!updates.isEmpty()) {
      rows.add(Row.heading("Updates"));
      if (updates.size() > 1) {
        rows.add(
            Row.button(
                "update-all", "Update all " + updates.size(), () -> choose(indexes, updates)));
      }
      updates.stream().limit(MOST_OFFERS).map(this::row).forEach(rows::add);
    }
    rows.add(
        Row.heading(
            found.isEmpty()
                ? "Nothing was found"
                : found.size() > MOST_OFFERS
                    ? "The first " + MOST_OFFERS + " of " + found.size() + "; search for the rest"
                    : "Packs"));
    found.stream()
        .filter(offer -> !offer.isUpdate())
        .limit(MOST_OFFERS)
        .map(this::row)
        .forEach(rows::add);
    return Page.sheet("Find packs", "Choose a pack to install it, with all that it needs.", rows);
  }

  private Row row(Offer offer) {
    String standing =
        offer.isUpdate()
            ? offer.installedVersion() + " → " + offer.version()
            : offer.installedVersion().isEmpty() ? offer.version() : "Installed";
    return Row.of(
            Item.of("offer:" + offer.id(), offer.name(), new Item.Button(standing)),
            () -> state.open(Kind.OFFER, offer.id()))
        .withNote(credit(offer))
        .withPreview(new Page.Preview(offer.picture(), offer.summary()));
  }

  private static String credit(Offer offer) {
    return Stream.of(
            offer.author().isEmpty() ? "" : "By " + offer.author(),
            offer.license(),
            size(offer.sizeBytes()),
            offer.hasCode() ? "⚠ Has code" : "")
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(" · "));
  }

  private static String size(long bytes) {
    return bytes < 1_000_000
        ? (bytes + 999) / 1000 + " KB"
        : String.format(Locale.ROOT, "%.1f MB", bytes / 1e6);
  }

  private Page offer(PackIndexes indexes, Offer offer) {
    var answers = new ArrayList<>(List.of(Row.button("close", "Close", state::close)));
    if (!offer.installedVersion().equals(offer.version())) {
      answers.add(
          Row.button(
              "install",
              offer.isUpdate() ? "Update" : "Install",
              () -> choose(indexes, List.of(offer))));
    }
    return Page.dialog(
        offer.name() + " " + offer.version(),
        (offer.summary() + "\n\n" + credit(offer) + "\nFrom " + offer.index()).strip(),
        answers);
  }

  /** Asks again only if more is to be installed than was chosen, or if there is code in it. */
  private void choose(PackIndexes indexes, List<Offer> offers) {
    state.closeAbove(Kind.FIND);
    try {
      plan = indexes.plan(offers.stream().map(Offer::id).toList());
    } catch (ProblemException conflict) {
      state.open(Kind.MESSAGE, "Nothing was installed. " + conflict.getMessage());
      return;
    }
    if (plan.isEmpty()) {
      state.open(Kind.MESSAGE, "Nothing was installed. What you have is as new, or newer.");
    } else if (plan.size() == 1
        && !plan.get(0).hasCode()
        && plan.get(0).version().equals(offers.get(0).version())) {
      install(indexes);
    } else {
      state.open(Kind.INSTALL);
      state.holdInput();
    }
  }

  private void install(PackIndexes indexes) {
    state.closeAbove(Kind.FIND);
    indexes.install(plan);
    state.open(Kind.FETCHING);
  }

  private Page confirm(PackIndexes indexes, List<Download> files) {
    boolean code = files.stream().anyMatch(Download::hasCode);
    var lines = new ArrayList<String>();
    List<Download> data = files.stream().filter(file -> !file.hasCode()).toList();
    data.stream().limit(MOST_FILES_NAMED).map(IndexPages::line).forEach(lines::add);
    if (data.size() > MOST_FILES_NAMED) {
      lines.add("and " + (data.size() - MOST_FILES_NAMED) + " more packs");
    }
    if (code) {
      lines.add(
          (data.isEmpty() ? "" : "\n")
              + "There is no sandbox: code can do anything on this computer that you can. Install it only if you trust whoever made it.");
      files.stream()
          .filter(Download::hasCode)
          .forEach(file -> lines.add("⚠ " + line(file) + "\nSHA-256 " + file.sha256()));
    }
    return Page.dialog(
        code ? "Run this code?" : "Install these?",
        String.join("\n", lines),
        List.of(
            Row.button("cancel", "Cancel", state::close),
            Row.button("install", code ? "Trust and install" : "Install", () -> install(indexes))));
  }

  private static String line(Download file) {
    return file.name()
        + " "
        + file.version()
        + (file.replaces().isEmpty() ? "" : " in place of " + file.replaces())
        + ", "
        + size(file.sizeBytes());
  }

  private Page indexes(PackIndexes indexes) {
    var rows = new ArrayList<Row>();
    rows.add(
        Row.button(
            "add",
            "Add an index",
            () -> state.openField(Kind.ADD_INDEX, "", new TextField("", LONGEST_ADDRESS))));
    indexes
        .list()
        .forEach(
            address ->
                rows.add(
                    Row.of(
                            Item.of("index:" + address, address, new Item.Button("Remove")),
                            () -> state.open(Kind.REMOVE_INDEX, address))
                        .withNote(address)));
    return Page.sheet(
        "Indexes",
        "An index is a list of packs that anyone can publish. Add its web address, or a folder.",
        rows);
  }
}
