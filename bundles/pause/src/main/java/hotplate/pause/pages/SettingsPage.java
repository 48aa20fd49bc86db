package hotplate.pause.pages;

import hotplate.api.game.GameInfo;
import hotplate.api.host.Host;
import hotplate.api.pause.PausedGame;
import hotplate.api.problem.Problem;
import hotplate.api.settings.Setting;
import hotplate.api.settings.Settings;
import hotplate.api.ui.Item;
import hotplate.api.ui.TextField;
import hotplate.api.words.Text;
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
  private static final Map<String, String> HEADINGS =
      Map.of(
          Setting.FULL_SCREEN.key(),
          Text.mark("Picture"),
          Setting.VOLUME.key(),
          Text.mark("Sound"),
          Setting.LOOK_SPEED.key(),
          Text.mark("Looking round"));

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
        Row.of(Item.of("controls", words.tr("Controls"), new Item.Button("›")), openControls)
            .withNote(words.tr("Choose the keys and buttons of each game.")));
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
      Optional.ofNullable(HEADINGS.get(setting.key()))
          .map(words::tr)
          .map(Row::heading)
          .ifPresent(rows::add);
      if (setting.equals(Setting.GPU)) {
        rows.add(
            platform.choice(
                Setting.GPU, gpus(), name -> name.isEmpty() ? words.tr("Automatic") : name));
      } else if (!setting.equals(Setting.LANGUAGE) && !setting.equals(Setting.PACK_INDEXES)) {
        rows.add(platform.row(setting));
      }
    }
    rows.add(
        Row.details(
            words.tr("The settings are kept in {0}", String.valueOf(settings.file())),
            state,
            words));
    return Page.sheet(words.tr("Settings"), words.tr("Changes apply at once."), rows);
  }

  private Row language(SettingRows platform) {
    var names = new LinkedHashMap<String, String>();
    names.put(Setting.LANGUAGE.defaultValue(), words.tr("Automatic"));
    List<GameInfo> games = paused.info().map(List::of).orElseGet(host::games);
    var offered = new TreeMap<>(words.languages());
    games.forEach(game -> words.ofGame(game.id()).languages().forEach(offered::putIfAbsent));
    names.putAll(offered);
    return platform
        .choice(Setting.LANGUAGE, List.copyOf(names.keySet()), tag -> names.getOrDefault(tag, tag))
        .withNote(
            words.tr(
                "Automatic follows your system. The translations that come with Hotplate were made by a language model, and no person has checked them."));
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
