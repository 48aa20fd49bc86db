package hotplate.pause.pages;

import hotplate.api.index.PackIndexes;
import hotplate.api.index.PackIndexes.Download;
import hotplate.api.index.PackIndexes.Offer;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import hotplate.api.words.Words;
import hotplate.pause.pages.OpenPage.Kind;
import hotplate.pause.pages.Page.Row;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The dialogs of an install from an index: the offer, the consent, the wait, its end and undo. */
final class InstallPages {
  private static final int MOST_FILES_NAMED = 6;

  private final MenuState state;
  private final Words words;
  private List<Download> plan = List.of();

  InstallPages(MenuState state, Words words) {
    this.state = state;
    this.words = words;
  }

  Optional<Page> page(PackIndexes indexes, OpenPage place) {
    String subject = place.subject();
    return switch (place.kind()) {
      case OFFER ->
          indexes.search("").stream()
              .filter(offer -> offer.id().equals(subject))
              .findFirst()
              .map(offer -> offer(indexes, offer));
      case INSTALL ->
          Optional.of(plan).filter(files -> !files.isEmpty()).map(files -> confirm(indexes, files));
      case FETCHING ->
          indexes
              .progress()
              .map(
                  progress ->
                      Page.progress(
                          words.tr("Please wait"),
                          words.trFormatted(progress.step()),
                          progress.share(),
                          List.of(Row.button("cancel", words.tr("Cancel"), indexes::cancel))));
      case UNDO_INSTALL ->
          indexes
              .undoable()
              .map(
                  what ->
                      Page.dialog(
                          words.tr("Undo the last install?"),
                          words.tr(
                              "It brought {0}. What was there before is put back.", listed(what)),
                          List.of(
                              Row.button("keep", words.tr("Keep it"), state::close),
                              Row.button("undo", words.tr("Undo"), indexes::undo))));
      default -> Optional.of(message(subject));
    };
  }

  /** The service joins the last of several titles with an English word. */
  static String listed(String titles) {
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

  String credit(Offer offer) {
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
  void choose(PackIndexes indexes, List<Offer> offers) {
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
}
