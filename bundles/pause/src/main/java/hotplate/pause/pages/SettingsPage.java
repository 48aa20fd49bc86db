package hotplate.pause.pages;

import hotplate.api.game.GameInfo;
import hotplate.api.host.Host;
import hotplate.api.pause.PausedGame;
import hotplate.api.problem.Problem;
import hotplate.api.settings.Setting;
import hotplate.api.settings.Settings;
import hotplate.api.ui.Item;
import hotplate.api.ui.TextField;
import hotplate.api.words.Words;
import hotplate.pause.pages.Page.Row;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A row for every setting. Each change goes straight to the service, which applies and saves it.
 */
final class SettingsPage {
  private static final int LONGEST_TEXT = 64;
  private static final Map<Setting<?>, String> HEADINGS =
      Map.of(
          Setting.FULL_SCREEN,
          "Picture",
          Setting.VOLUME,
          "Sound",
          Setting.LOOK_SPEED,
          "Looking round");

  private final Host host;
  private final Settings settings;
  private final PausedGame paused;
  private final MenuState state;
  private final Words words;
  private final Runnable openControls;
  private @Nullable List<String> gpus;

  SettingsPage(Services services, MenuState state, Words words, Runnable openControls) {
    settings = services.settings();
    paused = services.paused();
    host = services.host();
    this.state = state;
    this.words = words;
    this.openControls = openControls;
  }

  Page page() {
    List<Row> rows = new ArrayList<>();
    for (Problem problem : settings.problems()) {
      Item item = Item.button("problem:" + rows.size(), "⚠ " + problem.cause()).enabledIf(false);
      rows.add(Row.plain(item).withNote(problem.sentence()));
    }
    rows.add(
        Row.of(Item.of("controls", "Controls", new Item.Button("›")), openControls)
            .withNote("Choose the keys and buttons of each game."));
    var platform = new SettingRows(settings, Optional.empty(), words);
    rows.add(language(platform));
    paused
        .info()
        .ifPresent(
            game -> {
              List<Setting<?>> own = paused.settings(game.id());
              if (!own.isEmpty()) {
                rows.add(Row.heading(words.ofGame(game.id()).tr(game.title())));
              }
              own.forEach(setting -> rows.add(own(game.id(), setting)));
            });
    for (Setting<?> setting : Setting.ALL) {
      Optional.ofNullable(HEADINGS.get(setting)).map(Row::heading).ifPresent(rows::add);
      if (setting.equals(Setting.GPU)) {
        rows.add(platform.choice(Setting.GPU, gpus(), name -> name.isEmpty() ? "Automatic" : name));
      } else if (!setting.equals(Setting.LANGUAGE) && !setting.equals(Setting.PACK_INDEXES)) {
        rows.add(platform.row(setting));
      }
    }
    return Page.sheet(
        "Settings", "Changes apply at once, and are kept in " + settings.file(), rows);
  }

  private Row language(SettingRows platform) {
    var names = new LinkedHashMap<String, String>();
    names.put(Setting.LANGUAGE.defaultValue(), "Automatic");
    List<GameInfo> games = paused.info().map(List::of).orElseGet(host::games);
    var offered = new TreeMap<>(words.languages());
    games.forEach(game -> offered.putAll(words.ofGame(game.id()).languages()));
    names.putAll(offered);
    return platform.choice(
        Setting.LANGUAGE, List.copyOf(names.keySet()), tag -> names.getOrDefault(tag, tag));
  }

  private Row own(String gameId, Setting<?> setting) {
    var rows = new SettingRows(settings, Optional.of(gameId), words.ofGame(gameId));
    if (setting instanceof Setting.Text text) {
      return Row.of(
          rows.row(text).item(),
          () ->
              state.openField(
                  OpenPage.Kind.SETTING_TEXT,
                  text.key(),
                  new TextField(settings.get(gameId, text), LONGEST_TEXT)));
    }
    return rows.row(setting);
  }

  /** The field for one of the game's own settings. */
  Optional<Page> text(String key) {
    return paused
        .info()
        .flatMap(
            game ->
                paused.settings(game.id()).stream()
                    .filter(setting -> setting.key().equals(key) && setting instanceof Setting.Text)
                    .findFirst()
                    .map(
                        setting ->
                            Page.field(
                                words.ofGame(game.id()).tr(setting.label()),
                                state,
                                text -> {
                                  settings.set(game.id(), (Setting.Text) setting, text);
                                  state.close();
                                })));
  }

  private List<String> gpus() {
    if (gpus == null) {
      gpus = Stream.concat(Stream.of(""), settings.gpuNames().stream()).distinct().toList();
    }
    return gpus;
  }
}
