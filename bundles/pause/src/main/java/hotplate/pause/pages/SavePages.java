package hotplate.pause.pages;

import hotplate.api.game.GameInfo;
import hotplate.api.host.Host;
import hotplate.api.host.SaveInfo;
import hotplate.api.ui.Item;
import hotplate.pause.pages.OpenPage.Kind;
import hotplate.pause.pages.Page.Row;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Continuing, and the list of saves. The disk is read once, and again on request. */
public final class SavePages {
  /** The name under which a guest's game is saved when its host vanishes. */
  private static final String SESSION_SAVE = "online";

  private final Host host;
  private final MenuState state;
  private List<SaveInfo> saves;

  SavePages(Host host, MenuState state) {
    this.host = host;
    this.state = state;
    saves = host.saves();
  }

  void readAgain() {
    saves = host.saves();
  }

  /** The sound saves of installed games, newest first. */
  List<SaveInfo> loadable() {
    return newest().filter(save -> sound(save) && title(save).isPresent()).toList();
  }

  static boolean isOfSession(SaveInfo save) {
    return save.name().equals(SESSION_SAVE);
  }

  Item item(SaveInfo save) {
    return Item.of(key(save), name(save), new Item.Button(sound(save) ? when(save) : "⚠ Damaged"))
        .withDetail(summary(save));
  }

  /** The row that goes on from the newest of some saves; for a damaged one, it says so first. */
  public Optional<Row> resume(Predicate<SaveInfo> wanted) {
    return newest()
        .filter(save -> wanted.test(save) && title(save).isPresent())
        .findFirst()
        .map(
            save ->
                Row.of(
                    Item.button("continue", "Continue").withDetail(summary(save)),
                    sound(save) ? () -> host.load(save) : () -> state.open(Kind.SAVE, key(save))));
  }

  Page list() {
    List<Row> rows = new ArrayList<>();
    for (SaveInfo save : newest().toList()) {
      rows.add(
          Row.of(item(save), () -> state.open(Kind.SAVE, key(save)))
              .withNote(sound(save) ? "" : damage(save)));
    }
    if (rows.isEmpty()) {
      rows.add(Row.plain(Item.button("none", "Nothing is saved yet").enabledIf(false)));
    }
    return Page.sheet(
        "Saved games",
        "Games save themselves as you play. F5 saves at once, and F9 loads that save.",
        rows);
  }

  Optional<Page> save(String key) {
    return find(key, false).map(this::save);
  }

  private Page save(SaveInfo save) {
    Optional<SaveInfo> loadable =
        sound(save) ? Optional.of(save) : find(key(save), true).filter(SavePages::sound);
    String text;
    if (sound(save)) {
      text = summary(save) + "\nSaved " + when(save);
    } else {
      text =
          damage(save)
              + loadable
                  .map(
                      older ->
                          "\n\nThe one before it is sound: "
                              + summary(older)
                              + ", saved "
                              + when(older)
                              + ".")
                  .orElse("\n\nThere is no earlier one.");
    }
    if (title(save).isEmpty()) {
      text += "\n\nIts game is not installed.";
    }
    List<Row> answers = new ArrayList<>(List.of(Row.button("close", "Close", state::close)));
    loadable
        .filter(found -> title(found).isPresent())
        .ifPresent(
            found ->
                answers.add(
                    Row.button(
                        "load", sound(save) ? "Load" : "Load earlier", () -> host.load(found))));
    answers.add(Row.button("delete", "Delete", () -> state.open(Kind.DELETE_SAVE, key(save))));
    return Page.dialog(name(save), text, answers);
  }

  Optional<Page> delete(String key) {
    return find(key, false)
        .map(
            save ->
                Page.dialog(
                    "Delete " + name(save) + "?",
                    summary(save) + "\nThis cannot be undone.",
                    List.of(
                        Row.button("keep", "Keep it", state::close),
                        Row.button(
                            "delete",
                            "Delete",
                            () -> {
                              host.delete(save);
                              readAgain();
                            }))));
  }

  private Stream<SaveInfo> newest() {
    return saves.stream().filter(save -> !save.previous() || find(key(save), false).isEmpty());
  }

  private Optional<SaveInfo> find(String key, boolean previous) {
    return saves.stream()
        .filter(save -> key(save).equals(key) && save.previous() == previous)
        .findFirst();
  }

  private Optional<String> title(SaveInfo save) {
    return host.games().stream()
        .filter(game -> game.id().equals(save.game()))
        .map(GameInfo::title)
        .findFirst();
  }

  String summary(SaveInfo save) {
    String where = sound(save) ? save.caption() : "damaged";
    return title(save).orElse(save.game()) + (where.isEmpty() ? "" : " · " + where);
  }

  private static String damage(SaveInfo save) {
    return "It cannot be loaded: " + save.damage() + ". The file is left as it is.";
  }

  private static boolean sound(SaveInfo save) {
    return save.damage().isEmpty();
  }

  private static String key(SaveInfo save) {
    return save.game() + "/" + save.name();
  }

  private static String name(SaveInfo save) {
    return switch (save.name()) {
      case SaveInfo.AUTOSAVE -> "Autosave";
      case SESSION_SAVE -> "Online";
      default -> save.name();
    };
  }

  private static String when(SaveInfo save) {
    return DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm", Locale.ENGLISH)
        .format(save.savedAt().atZone(ZoneId.systemDefault()));
  }
}
