package hotplate.pause.pages;

import hotplate.api.online.NearbyGame;
import hotplate.api.online.Online;
import hotplate.api.pack.PackInfo;
import hotplate.api.ui.Item;
import hotplate.api.ui.TextField;
import hotplate.api.words.Words;
import hotplate.pause.pages.OpenPage.Kind;
import hotplate.pause.pages.Page.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The page "Play online", the two ways to join from it, and the packs that a host has sent. */
final class OnlinePages {
  /** How many people join from this machine; none to watch. */
  private static final List<Integer> PARTIES = List.of(1, 2, 3, 0);

  private static final int MOST_NEARBY_GAMES = 32;
  private static final Pattern INVITE_START = Pattern.compile("(?i)hotplate\\d+\\p{Pd}");
  private static final int LONGEST_INVITE = 1000;

  private final MenuState state;
  private final Words words;
  private final Runnable openHosting;

  OnlinePages(MenuState state, Runnable openHosting, Words words) {
    this.words = words;
    this.state = state;
    this.openHosting = openHosting;
  }

  Page start(OnlineServices services) {
    List<Row> rows = new ArrayList<>();
    rows.add(
        Row.of(
            Item.of("host", words.tr("Host a game"), new Item.Button("›"))
                .withDetail(words.tr("Start a game or a save that friends can join.")),
            openHosting));
    rows.add(Row.heading(words.tr("Join a game")));
    rows.add(
        Row.of(
            Item.of("nearby", words.tr("Find a game on the local network"), new Item.Button("›"))
                .withDetail(words.tr("Its host is asked to let you in.")),
            () -> state.open(Kind.NEARBY)));
    rows.add(
        Row.of(
            Item.button("paste", words.tr("Paste or type an invite"))
                .withDetail(words.tr("Copy the invite that the host sent you, then choose this.")),
            () -> paste(services)));
    rows.add(
        new Row(
            Item.of("party", words.tr("Join as"), new Item.Choice(party(state.party()))),
            words.tr("Several players can share this computer. A watcher steers nothing."),
            step -> state.setParty(SettingRows.stepped(PARTIES, state.party(), step))));
    List<PackInfo> borrowed = services.online().borrowedPacks();
    if (!borrowed.isEmpty()) {
      rows.add(Row.heading(words.tr("Packs from a host")));
    }
    for (PackInfo pack : borrowed) {
      rows.add(
          Row.of(
              Item.of(
                  "pack:" + pack.id(),
                  PeerText.line(pack.name()),
                  new Item.Button(words.tr("Keep?"))),
              () -> state.open(Kind.KEEP_PACK, pack.id())));
    }
    return Page.sheet(
        words.tr("Play online"),
        words.tr("The network is used only while you host, look for a game or join."),
        rows);
  }

  private void paste(OnlineServices services) {
    String invite = services.clipboard().text().strip();
    if (INVITE_START.matcher(invite).find()) {
      services.online().join(invite, state.party());
      state.expectEnding();
    } else {
      state.openField(Kind.INVITE, "", new TextField("", LONGEST_INVITE));
    }
  }

  Page invite(Online online) {
    return Page.field(
        words.tr("The host's invite"),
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
                  new Item.Button(words.tr("{0} playing", game.players())))
              .withDetail(words.tr("Hosted by {0}", PeerText.name(game.hostName())));
      rows.add(Row.of(item, () -> join(online, game)));
    }
    if (rows.isEmpty()) {
      rows.add(Row.plain(Item.button("none", words.tr("Looking for games…")).enabledIf(false)));
    }
    return Page.sheet(
        words.tr("Games on the local network"),
        words.tr(
            "Some networks hide games from this list. If yours does, ask the host for an invite."),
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
        words.tr("Keep {0}?", PeerText.name(pack.name())),
        words.tr(
            "The host sent version {0} of this pack, which runs no code. Keeping it installs it, in place of any version of it that you have.",
            PeerText.name(pack.version())),
        List.of(
            Row.button("later", words.tr("Not now"), state::close),
            Row.button("discard", words.tr("Discard it"), () -> online.keep(pack, false)),
            Row.button("keep", words.tr("Keep it"), () -> online.keep(pack, true))));
  }

  private String party(int players) {
    return players == 0 ? words.tr("A watcher") : words.trn("{0} player", "{0} players", players);
  }
}
