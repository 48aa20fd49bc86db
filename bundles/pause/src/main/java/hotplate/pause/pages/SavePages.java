package hotplate.pause.pages;

import hotplate.api.host.Host;
import hotplate.api.host.SaveInfo;
import hotplate.api.ui.Item;
import hotplate.api.words.Words;
import hotplate.pause.pages.OpenPage.Kind;
import hotplate.pause.pages.Page.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Continuing, and the list of saves. The disk is read once, and again on request. */
public final class SavePages {
  /** The name under which a guest's game is saved when its host vanishes. */
  private static final String SESSION_SAVE = "online";

  /** The id of the row that {@link #resume} gives. */
  public static final String CONTINUE = "continue";

  private static final String QUICK_SAVE = "quick";
  private static final String RESCUED_SAVE = "rescued";
  private static final String EARLIER_SAVE = "earlier autosave ";

  private final Host host;
  private final MenuState state;
  private final Words words;
  private List<SaveInfo> saves;

  SavePages(Host host, MenuState state, Words words) {
    this.words = words;
    this.host = host;
    this.state = state;
    saves = host.saves();
  }

  public void readAgain() {
    saves = host.saves();
  }

  /** Whether a game has a save of this name; some disks take no heed of letter case. */
  boolean has(String gameId, String name) {
    return saves.stream()
        .anyMatch(save -> save.game().equals(gameId) && save.name().equalsIgnoreCase(name));
  }

  /** The sound saves of installed games, newest first. */
  List<SaveInfo> loadable() {
    return newest().filter(save -> sound(save) && title(save).isPresent()).toList();
  }

  static boolean isOfSession(SaveInfo save) {
    return save.name().equals(SESSION_SAVE);
  }

  Item item(SaveInfo save) {
    return Item.of(
            key(save),
            name(save),
            new Item.Button(sound(save) ? when(save) : "⚠ " + words.tr("Damaged")))
        .withDetail(summary(save));
  }

  /** The save that Continue goes on from. */
  public Optional<SaveInfo> latest() {
    return newest().filter(save -> title(save).isPresent()).findFirst();
  }

  /** The row that goes on from the newest save; for a damaged one, it says so first. */
  public Optional<Row> resume() {
    return latest()
        .map(
            save ->
                Row.of(
                    Item.button(CONTINUE, words.tr("Continue")).withDetail(summary(save)),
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
      rows.add(Row.plain(Item.button("none", words.tr("Nothing is saved yet")).enabledIf(false)));
    }
    return Page.sheet(
        words.tr("Saved games"),
        words.tr(
            "Games save themselves. To make a save with a name, choose Save in the pause menu. F5 saves at once, and F9 loads that."),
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
      text = summary(save) + "\n" + words.tr("Saved on {0}", when(save));
    } else {
      text =
          damage(save)
              + "\n\n"
              + loadable
                  .map(
                      older ->
                          words.tr(
                              "The one before it is sound: {0}, saved on {1}.",
                              summary(older), when(older)))
                  .orElse(words.tr("There is no earlier one."));
    }
    if (title(save).isEmpty()) {
      text += "\n\n" + words.tr("Its game is not installed.");
    }
    List<Row> answers =
        new ArrayList<>(List.of(Row.button("close", words.tr("Close"), state::close)));
    loadable
        .filter(found -> title(found).isPresent())
        .ifPresent(
            found ->
                answers.add(
                    Row.button(
                        "load",
                        sound(save) ? words.tr("Load") : words.tr("Load earlier"),
                        () -> host.load(found))));
    answers.add(
        Row.button("delete", words.tr("Delete"), () -> state.open(Kind.DELETE_SAVE, key(save))));
    return Page.dialog(name(save), text, answers);
  }

  Optional<Page> delete(String key) {
    return find(key, false)
        .map(
            save ->
                Page.dialog(
                    words.tr("Delete {0}?", name(save)),
                    summary(save) + "\n" + words.tr("This cannot be undone."),
                    List.of(
                        Row.button("keep", words.tr("Keep it"), state::close),
                        Row.button(
                            "delete",
                            words.tr("Delete"),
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
        .map(game -> words.ofGame(game.id()).tr(game.title()))
        .findFirst();
  }

  String summary(SaveInfo save) {
    String where =
        sound(save) ? words.ofGame(save.game()).trFormatted(save.caption()) : words.tr("Damaged");
    return title(save).orElse(save.game()) + (where.isEmpty() ? "" : " · " + where);
  }

  private String damage(SaveInfo save) {
    return words.tr(
        "It cannot be loaded: {0}. The file is left as it is.", words.trFormatted(save.damage()));
  }

  private static boolean sound(SaveInfo save) {
    return save.damage().isEmpty();
  }

  private static String key(SaveInfo save) {
    return save.game() + "/" + save.name();
  }

  private String name(SaveInfo save) {
    return switch (save.name()) {
      case SaveInfo.AUTOSAVE -> words.tr("Autosave");
      case SESSION_SAVE -> words.tr("Online");
      case QUICK_SAVE -> words.tr("Quick save");
      case RESCUED_SAVE -> words.tr("Rescued");
      default ->
          save.name().startsWith(EARLIER_SAVE)
              ? words.tr("Earlier autosave {0}", save.name().substring(EARLIER_SAVE.length()))
              : save.name();
    };
  }

  private String when(SaveInfo save) {
    return Dates.of(save.savedAt(), words);
  }
}
