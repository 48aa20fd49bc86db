package hotplate.menu;

import hotplate.api.game.GameInfo;
import hotplate.api.host.Host;
import hotplate.api.replay.ReplayInfo;
import hotplate.api.replay.Replays;
import hotplate.api.ui.Item;
import hotplate.pause.pages.MenuState;
import hotplate.pause.pages.OpenPage.Kind;
import hotplate.pause.pages.Page;
import hotplate.pause.pages.Page.Row;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The list of replays. The disk is read once, and again after a deletion. */
final class ReplayPages {
  private final Host host;
  private final Optional<Replays> service;
  private final MenuState state;
  private List<ReplayInfo> replays;

  ReplayPages(Host host, Optional<Replays> service, MenuState state) {
    this.host = host;
    this.service = service;
    this.state = state;
    replays = service.map(Replays::list).orElse(List.of());
  }

  /** The way in, if there is anything to watch. */
  Optional<Row> entry() {
    return Optional.of(Row.button("replays", "Replays", () -> state.open(Kind.REPLAYS)))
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
                "Replays",
                "The last minute of each game is kept when you leave it. Drop a friend's replay on this window to watch it.",
                rows));
  }

  Optional<Page> replay(String key) {
    return find(key)
        .map(
            replay ->
                Page.dialog(
                    name(replay),
                    title(replay) + ", " + when(replay) + "\n" + replay.file(),
                    List.of(
                        Row.button("watch", "Watch", () -> service.orElseThrow().watch(replay)),
                        Row.button("close", "Close", state::close),
                        Row.button(
                            "delete", "Delete", () -> state.open(Kind.DELETE_REPLAY, key)))));
  }

  Optional<Page> delete(String key) {
    return find(key)
        .map(
            replay ->
                Page.dialog(
                    "Delete " + name(replay) + "?",
                    title(replay) + "\nThis cannot be undone.",
                    List.of(
                        Row.button("keep", "Keep it", state::close),
                        Row.button(
                            "delete",
                            "Delete",
                            () -> {
                              service.orElseThrow().delete(replay);
                              replays = service.orElseThrow().list();
                            }))));
  }

  private Optional<ReplayInfo> find(String key) {
    return replays.stream().filter(replay -> key(replay).equals(key)).findFirst();
  }

  private String title(ReplayInfo replay) {
    return host.games().stream()
        .filter(game -> game.id().equals(replay.game()))
        .map(GameInfo::title)
        .findFirst()
        .orElse(replay.game());
  }

  private static String key(ReplayInfo replay) {
    return replay.game() + "/" + replay.name();
  }

  private static String name(ReplayInfo replay) {
    String name = replay.name();
    return name.equals("last minute") ? "Last minute" : name.replaceFirst("^crash ", "Crash, ");
  }

  private static String when(ReplayInfo replay) {
    return DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm", Locale.ENGLISH)
        .format(replay.savedAt().atZone(ZoneId.systemDefault()));
  }
}
