package hotplate.pause.pages;

import hotplate.api.game.GameInfo;
import hotplate.api.game.Launch;
import hotplate.api.host.Host;
import hotplate.api.host.SaveInfo;
import hotplate.api.online.Online;
import hotplate.api.online.Online.Reach;
import hotplate.api.ui.Item;
import hotplate.api.words.Words;
import hotplate.pause.pages.OpenPage.Kind;
import hotplate.pause.pages.Page.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Choosing what to host, and from how far guests may come. */
final class HostingPages {
  private final Host host;
  private final SavePages saves;
  private final MenuState state;
  private final Words words;
  private final long seed;

  /**
   * A game's mode or a save.
   *
   * @param heading what it is listed under
   * @param title what the next page calls it
   */
  private record Hostable(
      String heading, Item item, String title, BiConsumer<Online, Reach> start) {}

  HostingPages(Host host, SavePages saves, MenuState state, long seed, Words words) {
    this.words = words;
    this.host = host;
    this.saves = saves;
    this.state = state;
    this.seed = seed;
  }

  void open() {
    // A session that has just ended may have been saved since the menu started.
    saves.readAgain();
    state.open(Kind.HOST);
  }

  Page choices() {
    List<Row> rows = new ArrayList<>();
    String heading = "";
    for (Hostable choice : all()) {
      if (!choice.heading().equals(heading)) {
        heading = choice.heading();
        rows.add(Row.heading(heading));
      }
      rows.add(Row.of(choice.item(), () -> state.open(Kind.REACH, choice.item().id())));
    }
    if (rows.isEmpty()) {
      rows.add(Row.plain(Item.button("none", words.tr("No game can run")).enabledIf(false)));
    }
    return Page.sheet(
        words.tr("Host a game"),
        words.tr("Friends can join and leave at any time once it runs."),
        rows);
  }

  Optional<Page> reach(Online online, String id) {
    return all().stream()
        .filter(choice -> choice.item().id().equals(id))
        .findFirst()
        .map(choice -> reach(online, choice));
  }

  private Page reach(Online online, Hostable choice) {
    Item local =
        Item.button("local", words.tr("On the local network"))
            .withDetail(
                words.tr(
                    "Friends on your Wi-Fi or cable see the game in a list, and you admit them."));
    Item internet =
        Item.button("internet", words.tr("On the internet"))
            .withDetail(
                words.tr(
                    "Also asks your router to open a port, for friends who have your invite."));
    return Page.sheet(
        words.tr("Host “{0}”", choice.title()),
        words.tr("Nobody gets in without your invite or your say-so."),
        List.of(
            Row.of(local, () -> start(online, choice, Reach.LOCAL_NETWORK)),
            Row.of(internet, () -> start(online, choice, Reach.INTERNET))));
  }

  private void start(Online online, Hostable choice, Reach reach) {
    choice.start().accept(online, reach);
    state.closeAbove(Kind.ONLINE);
    state.expectEnding();
  }

  /** A session whose host vanished comes first, as the likeliest reason to be here. */
  private List<Hostable> all() {
    List<Hostable> all = new ArrayList<>();
    List<SaveInfo> loadable = saves.loadable();
    loadable.stream()
        .filter(SavePages::isOfSession)
        .forEach(save -> all.add(of(words.tr("Where you left off"), save)));
    for (GameInfo game : host.games()) {
      String title = words.ofGame(game.id()).tr(game.title());
      for (int index = 0; index < game.modes().size(); index++) {
        GameInfo.Mode mode = game.modes().get(index);
        all.add(
            new Hostable(
                title,
                Item.button(
                    "mode:" + game.id() + "/" + index, words.ofGame(game.id()).tr(mode.label())),
                title,
                (online, reach) ->
                    online.host(
                        new Launch(game.id(), mode.options(), 1, 0, seed + state.tick()), reach)));
      }
    }
    loadable.stream()
        .filter(save -> !SavePages.isOfSession(save))
        .forEach(save -> all.add(of(words.tr("Saved games"), save)));
    return all;
  }

  private Hostable of(String heading, SaveInfo save) {
    return new Hostable(
        heading,
        saves.item(save),
        saves.summary(save),
        (online, reach) -> online.host(save, reach));
  }
}
