package hotplate.menu;

import hotplate.api.host.Host;
import hotplate.api.replay.ReplayInfo;
import hotplate.api.replay.Replays;
import hotplate.api.ui.Item;
import hotplate.api.words.Words;
import hotplate.pause.pages.Dates;
import hotplate.pause.pages.MenuState;
import hotplate.pause.pages.OpenPage.Kind;
import hotplate.pause.pages.Page;
import hotplate.pause.pages.Page.Row;
import java.util.List;
import java.util.Optional;

/** The list of replays. The disk is read once, and again on request. */
final class ReplayPages {
  private static final String CRASH = "crash ";

  private final Host host;
  private final Optional<Replays> service;
  private final MenuState state;
  private final Words words;
  private List<ReplayInfo> replays = List.of();

  ReplayPages(Host host, Optional<Replays> service, MenuState state, Words words) {
    this.words = words;
    this.host = host;
    this.service = service;
    this.state = state;
    readAgain();
  }

  void readAgain() {
    replays = service.map(Replays::list).orElse(List.of());
  }

  /** The way in, if there is anything to watch. */
  Optional<Row> entry() {
    return Optional.of(Row.button("replays", words.tr("Replays"), () -> state.open(Kind.REPLAYS)))
        .filter(row -> !replays.isEmpty());
  }

  Optional<Page> list() {
    List<Row> rows =
        replays.stream()
            .map(
                replay ->
                    Row.of(
                        Item.of(key(replay), name(replay), new Item.Button(when(replay)))
                            .withDetail(title(replay)),
                        () -> state.open(Kind.REPLAY, key(replay))))
            .toList();
    return rows.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Page.sheet(
                words.tr("Replays"),
                words.tr(
                    "The last minute of each game is kept when you leave it. Drop a friend's replay on this window to watch it."),
                rows));
  }

  Optional<Page> replay(String key) {
    return find(key)
        .map(
            replay ->
                Page.dialog(
                    name(replay),
                    title(replay) + "\n" + when(replay),
                    List.of(
                        Row.button(
                            "watch", words.tr("Watch"), () -> service.orElseThrow().watch(replay)),
                        Row.button("close", words.tr("Close"), state::close),
                        Row.button(
                            "delete",
                            words.tr("Delete"),
                            () -> state.open(Kind.DELETE_REPLAY, key)),
                        Row.details(replay.file().toString(), state, words))));
  }

  Optional<Page> delete(String key) {
    return find(key)
        .map(
            replay ->
                Page.dialog(
                    words.tr("Delete {0}?", name(replay)),
                    title(replay) + "\n" + words.tr("This cannot be undone."),
                    List.of(
                        Row.button("keep", words.tr("Keep it"), state::close),
                        Row.button(
                            "delete",
                            words.tr("Delete"),
                            () -> {
                              service.orElseThrow().delete(replay);
                              readAgain();
                            }))));
  }

  private Optional<ReplayInfo> find(String key) {
    return replays.stream().filter(replay -> key(replay).equals(key)).findFirst();
  }

  private String title(ReplayInfo replay) {
    return host.games().stream()
        .filter(game -> game.id().equals(replay.game()))
        .map(game -> words.ofGame(game.id()).tr(game.title()))
        .findFirst()
        .orElse(replay.game());
  }

  private static String key(ReplayInfo replay) {
    return replay.game() + "/" + replay.name();
  }

  private String name(ReplayInfo replay) {
    String name = replay.name();
    return name.equals("last minute")
        ? words.tr("Last minute")
        : name.startsWith(CRASH) ? words.tr("Crash, {0}", name.substring(CRASH.length())) : name;
  }

  private String when(ReplayInfo replay) {
    return Dates.of(replay.savedAt(), words);
  }
}
