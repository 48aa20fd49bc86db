package hotplate.pause.pages;

import hotplate.api.online.NearbyGame;
import hotplate.api.online.Online;
import hotplate.api.pack.PackInfo;
import hotplate.api.ui.Item;
import hotplate.api.ui.TextField;
import hotplate.pause.pages.OpenPage.Kind;
import hotplate.pause.pages.Page.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The page "Play online", the two ways to join from it, and the packs that a host has sent. */
final class OnlinePages {
  /** How many people join from this machine; none to watch. */
  private static final List<Integer> PARTIES = List.of(1, 2, 3, 0);

  private static final int MOST_NEARBY_GAMES = 32;
  private static final String INVITE_START = "hotplate";
  private static final int LONGEST_INVITE = 1000;

  private final MenuState state;
  private final Runnable openHosting;

  OnlinePages(MenuState state, Runnable openHosting) {
    this.state = state;
    this.openHosting = openHosting;
  }

  Page start(OnlineServices services) {
    List<Row> rows = new ArrayList<>();
    rows.add(
        Row.of(
            Item.of("host", "Host a game", new Item.Button("›"))
                .withDetail("Start a game or a save that friends can join."),
            openHosting));
    rows.add(Row.heading("Join a game"));
    rows.add(
        Row.of(
            Item.of("nearby", "Find a game on the local network", new Item.Button("›"))
                .withDetail("Its host is asked to let you in."),
            () -> state.open(Kind.NEARBY)));
    rows.add(
        Row.of(
            Item.button("paste", "Paste or type an invite")
                .withDetail("Copy the invite that the host sent you, then choose this."),
            () -> paste(services)));
    rows.add(
        new Row(
            Item.of("party", "Join as", new Item.Choice(party(state.party()))),
            "Several players can share this computer. A watcher steers nothing.",
            step -> state.setParty(SettingRows.stepped(PARTIES, state.party(), step))));
    List<PackInfo> borrowed = services.online().borrowedPacks();
    if (!borrowed.isEmpty()) {
      rows.add(Row.heading("Packs from a host"));
    }
    for (PackInfo pack : borrowed) {
      rows.add(
          Row.of(
              Item.of("pack:" + pack.id(), PeerText.line(pack.name()), new Item.Button("Keep?")),
              () -> state.open(Kind.KEEP_PACK, pack.id())));
    }
    return Page.sheet(
        "Play online", "The network is used only while you host, look for a game or join.", rows);
  }

  private void paste(OnlineServices services) {
    String invite = services.clipboard().text().strip();
    if (invite.toLowerCase(Locale.ROOT).contains(INVITE_START)) {
      services.online().join(invite, state.party());
      state.expectEnding();
    } else {
      state.openField(Kind.INVITE, "", new TextField("", LONGEST_INVITE));
    }
  }

  Page invite(Online online) {
    return Page.field(
        "The host's invite",
        state,
        text -> {
          online.join(text.strip(), state.party());
          state.closeAbove(Kind.ONLINE);
          state.expectEnding();
        });
  }

  /** Asking for the list is what keeps the search going, so it is asked for only while on top. */
  Page nearby(Online online) {
    List<NearbyGame> games = state.top().kind() == Kind.NEARBY ? online.browse() : List.of();
    List<Row> rows = new ArrayList<>();
    for (NearbyGame game : games.subList(0, Math.min(MOST_NEARBY_GAMES, games.size()))) {
      Item item =
          Item.of(
                  "game:" + game.id(),
                  PeerText.name(game.title()),
                  new Item.Button(game.players() + " playing"))
              .withDetail("Hosted by " + PeerText.name(game.hostName()));
      rows.add(Row.of(item, () -> join(online, game)));
    }
    if (rows.isEmpty()) {
      rows.add(Row.plain(Item.button("none", "Looking for games…").enabledIf(false)));
    }
    return Page.sheet(
        "Games on the local network",
        "Some networks hide games from this list. If yours does, ask the host for an invite.",
        rows);
  }

  private void join(Online online, NearbyGame game) {
    online.join(game, state.party());
    state.closeAbove(Kind.ONLINE);
    state.expectEnding();
  }

  /** Puts each borrowed pack before the player once. It stays listed until it has an answer. */
  void offerBorrowedPack(Online online) {
    for (PackInfo pack : online.borrowedPacks()) {
      if (state.offerOnce(pack.id())) {
        state.open(Kind.KEEP_PACK, pack.id());
        return;
      }
    }
  }

  Optional<Page> keep(Online online, String id) {
    return online.borrowedPacks().stream()
        .filter(pack -> pack.id().equals(id))
        .findFirst()
        .map(pack -> keep(online, pack));
  }

  private Page keep(Online online, PackInfo pack) {
    return Page.dialog(
        "Keep " + PeerText.name(pack.name()) + "?",
        "The host sent version "
            + PeerText.name(pack.version())
            + " of this pack, which runs no code. Keeping it installs it, in place of any version"
            + " of it that you have.",
        List.of(
            Row.button("later", "Not now", state::close),
            Row.button("discard", "Discard it", () -> online.keep(pack, false)),
            Row.button("keep", "Keep it", () -> online.keep(pack, true))));
  }

  private static String party(int players) {
    return players == 0 ? "A watcher" : players + (players == 1 ? " player" : " players");
  }
}
