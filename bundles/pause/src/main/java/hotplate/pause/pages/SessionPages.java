package hotplate.pause.pages;

import hotplate.api.online.Online;
import hotplate.api.online.Participant;
import hotplate.api.online.Status;
import hotplate.api.ui.Item;
import hotplate.api.words.Words;
import hotplate.pause.pages.OpenPage.Kind;
import hotplate.pause.pages.Page.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The menu over a running session: the invite, who is in it or asks to be, and leaving. */
final class SessionPages {
  /** Enough to tell two invites apart, and too little for an onlooker to use. */
  private static final int INVITE_START = 20;

  private static final int INVITE_END = 4;

  private final MenuState state;
  private final Words words;
  private final Runnable resume;
  private final Supplier<Row> save;
  private final Supplier<List<Row>> entries;

  /** Not part of the state, since an invite is a secret and snapshots are written to files. */
  private String copiedInvite = "";

  SessionPages(
      MenuState state,
      Runnable resume,
      Supplier<List<Row>> entries,
      Supplier<Row> save,
      Words words) {
    this.save = save;
    this.words = words;
    this.entries = entries;
    this.state = state;
    this.resume = resume;
  }

  Page session(Optional<OnlineServices> services) {
    List<Row> rows = new ArrayList<>();
    Optional<Status.InSession> session = services.flatMap(found -> current(found.online()));
    boolean hosting = session.filter(Status.InSession::hosting).isPresent();
    if (hosting) {
      addAsking(rows, services.orElseThrow().online(), session.orElseThrow());
      rows.add(invite(services.orElseThrow(), session.orElseThrow().invite()));
    }
    rows.add(Row.button("resume", words.tr("Resume"), resume));
    rows.addAll(entries.get());
    session
        .map(now -> words.trFormatted(now.trouble()))
        .filter(trouble -> !trouble.isEmpty())
        .map(trouble -> Item.button("trouble", "⚠ " + trouble.lines().findFirst().orElse("")))
        .ifPresent(item -> rows.add(Row.of(item, () -> state.open(Kind.TROUBLE))));
    rows.add(Row.button("settings", words.tr("Settings"), () -> state.open(Kind.SETTINGS)));
    if (hosting) {
      rows.add(save.get());
    }
    rows.add(
        Row.button(
            "leave",
            hosting ? words.tr("End the session") : words.tr("Leave the session"),
            () -> state.open(Kind.LEAVE_SESSION)));
    if (session.isPresent()) {
      rows.add(Row.heading(words.tr("In this session")));
      session.get().participants().forEach(who -> rows.add(participant(who, hosting)));
    }
    return Page.sheet(words.tr("Online"), words.tr("The game goes on while this is open."), rows);
  }

  private void addAsking(List<Row> rows, Online online, Status.InSession session) {
    String note = words.tr("Anyone on your network can ask, under any name.");
    for (Participant who : session.asking()) {
      String name = PeerText.name(who.name());
      rows.add(Row.heading(words.tr("{0} asks to join", name)));
      rows.add(
          Row.button(
                  "admit:" + who.id(), words.tr("Admit {0}", name), () -> online.admit(who, true))
              .withNote(note));
      rows.add(
          Row.button(
                  "refuse:" + who.id(),
                  words.tr("Turn away {0}", name),
                  () -> online.admit(who, false))
              .withNote(note));
    }
    if (!rows.isEmpty()) {
      rows.add(Row.heading(words.tr("Session")));
    }
  }

  private Row invite(OnlineServices services, String invite) {
    boolean copied = !invite.isEmpty() && invite.equals(copiedInvite);
    Item item =
        Item.of(
                "invite",
                words.tr("Copy the invite"),
                new Item.Button(copied ? words.tr("Copied") : ""))
            .withDetail(
                invite.isEmpty()
                    ? words.tr("Finding this computer's addresses…")
                    : shortened(invite))
            .enabledIf(!invite.isEmpty());
    Runnable copy =
        () -> {
          services.clipboard().copy(invite);
          copiedInvite = invite;
        };
    return Row.of(item, copy)
        .withNote(words.tr("Send it to your friends. Whoever has it can join without asking."));
  }

  private static String shortened(String invite) {
    return invite.length() <= INVITE_START + INVITE_END
        ? invite
        : invite.substring(0, INVITE_START) + "…" + invite.substring(invite.length() - INVITE_END);
  }

  private Row participant(Participant who, boolean hosting) {
    String name =
        who.local() ? words.tr("{0} (you)", PeerText.name(who.name())) : PeerText.name(who.name());
    Item item = Item.of("participant:" + who.id(), name, new Item.Button(standing(who)));
    return hosting && !who.local()
        ? Row.of(item, () -> state.open(Kind.REMOVE_GUEST, String.valueOf(who.id())))
            .withNote(words.tr("Choose a guest to remove them."))
        : Row.plain(item);
  }

  private String standing(Participant who) {
    if (who.link() == Participant.Link.JOINING) {
      return words.tr("Joining…");
    }
    String seats =
        who.seats().isEmpty()
            ? words.tr("Watching")
            : who.seats().stream().map(seat -> "P" + (seat + 1)).collect(Collectors.joining(" "));
    return seats
        + (who.link() == Participant.Link.BAD ? " · ⚠ " : " · ")
        + (who.id() == 0 ? words.tr("Host") : who.pingMillis() + " ms");
  }

  Optional<Page> remove(Online online, String id) {
    return current(online).stream()
        .flatMap(session -> session.participants().stream())
        .filter(who -> String.valueOf(who.id()).equals(id))
        .findFirst()
        .map(who -> remove(online, who));
  }

  private Page remove(Online online, Participant guest) {
    Runnable remove =
        () -> {
          state.close();
          online.remove(guest);
        };
    return Page.dialog(
        words.tr("Remove {0}?", PeerText.name(guest.name())),
        words.tr(
            "The invite changes, so that theirs no longer admits them. Everyone else stays. A friend who has not joined yet needs the new invite."),
        List.of(
            Row.button("keep", words.tr("Let them stay"), state::close),
            Row.button("remove", words.tr("Remove"), remove)));
  }

  Page leave(Online online) {
    boolean hosting = current(online).filter(Status.InSession::hosting).isPresent();
    return Page.dialog(
        hosting ? words.tr("End the session?") : words.tr("Leave the session?"),
        hosting ? words.tr("It ends for all of your guests too.") : words.tr("The others play on."),
        List.of(
            Row.button("stay", words.tr("Stay"), state::close),
            Row.button("leave", hosting ? words.tr("End it") : words.tr("Leave"), online::leave)));
  }

  Optional<Page> trouble(Online online) {
    return current(online)
        .map(now -> words.trFormatted(now.trouble()))
        .filter(trouble -> !trouble.isEmpty())
        .map(
            trouble ->
                Page.dialog(
                    words.tr("The connection"),
                    trouble,
                    List.of(Row.button("close", words.tr("Close"), state::close))));
  }

  private static Optional<Status.InSession> current(Online online) {
    return online.status() instanceof Status.InSession session
        ? Optional.of(session)
        : Optional.empty();
  }
}
