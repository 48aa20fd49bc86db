package hotplate.pause.pages;

import hotplate.api.online.Online;
import hotplate.api.online.Status;
import hotplate.api.words.Words;
import hotplate.pause.pages.OpenPage.Kind;
import hotplate.pause.pages.Page.Row;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The dialogs that open by themselves as the online status changes, and close as it moves on. */
final class StatusPages {
  private static final int MOST_BUNDLES = 6;

  private final MenuState state;
  private final Words words;
  private final Runnable resume;

  StatusPages(MenuState state, Runnable resume, Words words) {
    this.words = words;
    this.state = state;
    this.resume = resume;
  }

  /** Opens the dialog that the status calls for, unless it is open. */
  void follow(Status status) {
    if (status instanceof Status.Asking asking) {
      if (!state.isOpen(Kind.HOST_CODE)) {
        state.open(Kind.HOST_CODE, subject(asking));
        state.holdInput();
      }
    } else if (status instanceof Status.Offline offline) {
      if (!offline.ending().isEmpty() && state.takeExpectedEnding()) {
        state.open(Kind.ENDING);
      }
    } else if (!state.isOverGame() && !state.isOpen(Kind.JOINING)) {
      state.open(Kind.JOINING);
    }
  }

  Optional<Page> joining(Online online) {
    Status status = online.status();
    List<Row> cancel =
        List.of(
            Row.button(
                "cancel",
                words.tr("Cancel"),
                () -> {
                  online.leave();
                  state.expectNoEnding();
                }));
    if (status instanceof Status.Joining joining) {
      return Optional.of(
          Page.progress(
              words.tr("Joining"), words.trFormatted(joining.step()), joining.progress(), cancel));
    }
    // The platform is about to put the game in the menu's place.
    return status instanceof Status.InSession
        ? Optional.of(Page.progress(words.tr("Starting"), words.tr("Opening the game"), -1, cancel))
        : Optional.empty();
  }

  /** Another set of bundles is another question, which starts again at "no". */
  Optional<Page> hostCode(Online online, String subject) {
    return online.status() instanceof Status.Asking asking && subject(asking).equals(subject)
        ? Optional.of(hostCode(online, asking))
        : Optional.empty();
  }

  private Page hostCode(Online online, Status.Asking asking) {
    int unlisted = asking.bundles().size() - MOST_BUNDLES;
    String bundles =
        asking.bundles().stream()
                .limit(MOST_BUNDLES)
                .map(bundle -> "• " + PeerText.line(bundle))
                .collect(Collectors.joining("\n"))
            + (unlisted > 0 ? "\n" + words.tr("and {0} more", unlisted) : "");
    Runnable trust =
        () -> {
          online.answer(true);
          if (state.isOverGame()) {
            resume.run();
          }
        };
    return Page.dialog(
        words.tr("Run the host's code?"),
        words.tr(
                "To play, this computer must run code from {0}. There is no sandbox: it can do anything that you can, such as read or delete your files. Run it only if you know and trust the host.",
                PeerText.name(asking.hostName()))
            + "\n\n"
            + bundles,
        List.of(
            Row.button("refuse", words.tr("No, leave"), () -> online.answer(false)),
            Row.button("trust", words.tr("Trust and run"), trust)));
  }

  Optional<Page> ending(Online online) {
    return online.status() instanceof Status.Offline offline && !offline.ending().isEmpty()
        ? Optional.of(
            Page.dialog(
                words.tr("Not connected"),
                words.trFormatted(offline.ending()),
                List.of(Row.button("close", words.tr("Close"), state::close))))
        : Optional.empty();
  }

  private static String subject(Status.Asking asking) {
    return String.join("\n", asking.bundles());
  }
}
