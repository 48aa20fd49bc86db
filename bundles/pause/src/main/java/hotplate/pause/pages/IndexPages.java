package hotplate.pause.pages;

import hotplate.api.index.PackIndexes;
import hotplate.api.index.PackIndexes.Download;
import hotplate.api.index.PackIndexes.Offer;
import hotplate.api.problem.ProblemException;
import hotplate.api.ui.Focus;
import hotplate.api.ui.Item;
import hotplate.api.ui.TextField;
import hotplate.api.words.Text;
import hotplate.api.words.Words;
import hotplate.pause.pages.OpenPage.Kind;
import hotplate.pause.pages.Page.Row;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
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
  private final Words words;
  private List<Download> plan = List.of();
  private boolean listAwaited;

  IndexPages(Supplier<Optional<PackIndexes>> service, MenuState state, Words words) {
    this.words = words;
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
                                      .withDetail(listed(what)),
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
                                      words.tr("Please wait"),
                                      words.trFormatted(progress.step()),
                                      progress.share(),
                                      List.of(
                                          Row.button(
                                              "cancel", words.tr("Cancel"), indexes::cancel))));
                  case UNDO_INSTALL ->
                      indexes
                          .undoable()
                          .map(
                              what ->
                                  Page.dialog(
                                      words.tr("Undo the last install?"),
                                      words.tr(
                                          "It brought {0}. What was there before is put back.",
                                          listed(what)),
                                      List.of(
                                          Row.button("keep", words.tr("Keep it"), state::close),
                                          Row.button("undo", words.tr("Undo"), indexes::undo))));
                  default -> Optional.of(message(subject));
                });
  }

  /** The service joins the last of several titles with an English word. */
  private static String listed(String titles) {
    return titles.replaceAll("(?<=\\.\\d{1,9}) and ", ", ");
  }

  private Page message(String english) {
    boolean failed = english.startsWith(PackIndexes.NOTHING_INSTALLED);
    String text = english.substring(failed ? PackIndexes.NOTHING_INSTALLED.length() : 0).strip();
    return Page.dialog(
        failed ? words.tr("Nothing was installed") : words.tr("Done"),
        words.trFormatted(failed ? text : listed(text)),
        List.of(Row.button("close", words.tr("Close"), state::close)));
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
                () -> choose(indexes, updates)));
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
        .withNote(credit(offer))
        .withPreview(new Page.Preview(offer.name(), offer.picture(), offer.summary()));
  }

  private String credit(Offer offer) {
    return Stream.of(
            offer.author().isEmpty() ? "" : words.tr("By {0}", offer.author()),
            offer.license(),
            size(offer.sizeBytes()),
            offer.hasCode() ? "⚠ " + words.tr("Has code") : "")
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(" · "));
  }

  private String size(long bytes) {
    return bytes < 1_000_000
        ? words.tr("{0} KB", (bytes + 999) / 1000)
        : words.tr("{0} MB", BigDecimal.valueOf((bytes + 50_000) / 100_000, 1));
  }

  private Page offer(PackIndexes indexes, Offer offer) {
    var answers = new ArrayList<>(List.of(Row.button("close", words.tr("Close"), state::close)));
    if (!offer.installedVersion().equals(offer.version())) {
      answers.add(
          Row.button(
              "install",
              offer.isUpdate() ? words.tr("Update") : words.tr("Install"),
              () -> choose(indexes, List.of(offer))));
    }
    return Page.dialog(
        offer.name() + " " + offer.version(),
        (offer.summary() + "\n\n" + credit(offer) + "\n" + words.tr("From {0}", offer.index()))
            .strip(),
        answers);
  }

  /** Asks again only if more is to be installed than was chosen, or if there is code in it. */
  private void choose(PackIndexes indexes, List<Offer> offers) {
    state.closeAbove(Kind.FIND);
    try {
      plan = indexes.plan(offers.stream().map(Offer::id).toList());
    } catch (ProblemException conflict) {
      state.open(Kind.MESSAGE, PackIndexes.NOTHING_INSTALLED + " " + conflict.getMessage());
      return;
    }
    if (plan.isEmpty()) {
      state.open(
          Kind.MESSAGE,
          PackIndexes.NOTHING_INSTALLED + " " + Text.mark("What you have is as new, or newer."));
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
    List<Download> code = files.stream().filter(Download::hasCode).toList();
    List<Download> data = files.stream().filter(file -> !file.hasCode()).toList();
    var lines = new ArrayList<String>();
    code.forEach(file -> lines.add("⚠ " + line(file)));
    data.stream().limit(MOST_FILES_NAMED).forEach(file -> lines.add("• " + line(file)));
    if (data.size() > MOST_FILES_NAMED) {
      lines.add(words.tr("and {0} more", data.size() - MOST_FILES_NAMED));
    }
    String list = String.join("\n", lines);
    Row cancel = Row.button("cancel", words.tr("Cancel"), state::close);
    if (code.isEmpty()) {
      return Page.dialog(
          words.tr("Install these?"),
          list,
          List.of(cancel, Row.button("install", words.tr("Install"), () -> install(indexes))));
    }
    String hashes =
        code.stream()
            .map(file -> file.id() + " " + file.version() + "\nSHA-256 " + file.sha256())
            .collect(Collectors.joining("\n"));
    return Page.dialog(
        words.tr("Run this code?"),
        Page.paragraphs(
            words.tr(
                "What is marked ⚠ holds code. There is no sandbox: it can do anything on this computer that you can. Install it only if you trust whoever made it."),
            list),
        List.of(
            cancel,
            Row.button("install", words.tr("Trust and install"), () -> install(indexes)),
            Row.details(hashes, state, words)));
  }

  private String line(Download file) {
    String title = file.name() + " " + file.version();
    return (file.replaces().isEmpty()
            ? title
            : words.tr("{0} in place of {1}", title, file.replaces()))
        + " · "
        + size(file.sizeBytes());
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
