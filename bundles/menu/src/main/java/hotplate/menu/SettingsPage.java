package hotplate.menu;

import hotplate.api.problem.Problem;
import hotplate.api.settings.Setting;
import hotplate.api.settings.Settings;
import hotplate.api.ui.Item;
import hotplate.api.ui.Response;
import hotplate.menu.Page.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A row for every setting. Each change goes straight to the service, which applies and saves it.
 */
final class SettingsPage {
  private final Settings settings;
  private final Runnable openControls;
  private @Nullable List<String> gpus;

  SettingsPage(Settings settings, Runnable openControls) {
    this.settings = settings;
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
    rows.add(Row.heading("Picture"));
    for (Setting<?> setting : Setting.ALL) {
      if (setting.equals(Setting.VOLUME)) {
        rows.add(Row.heading("Sound"));
      }
      rows.add(row(setting));
    }
    return Page.sheet(
        "Settings", "Changes apply at once, and are kept in " + settings.file(), rows);
  }

  private Row row(Setting<?> setting) {
    if (setting instanceof Setting.Flag flag) {
      boolean on = settings.get(flag);
      return Row.of(item(flag, new Item.Toggle(on)), () -> settings.set(flag, !on));
    }
    if (setting instanceof Setting.Range range) {
      return range(range);
    }
    if (setting instanceof Setting.Choice<?> choice) {
      return named(choice);
    }
    return setting.equals(Setting.GPU)
        ? choice(Setting.GPU, gpus(), name -> name.isEmpty() ? "Automatic" : name)
        : Row.plain(
            item(setting, new Item.Button(String.valueOf(settings.get(setting)))).enabledIf(false));
  }

  private Row range(Setting.Range range) {
    float value = settings.get(range);
    float span = range.most() - range.least();
    String text = Math.round(value * 100) + "%";
    // A slider for the interface's own scale would move under the pointer that drags it.
    Item.Control control =
        range.equals(Setting.INTERFACE_SCALE)
            ? new Item.Choice(text)
            : new Item.Slider((value - range.least()) / span, text);
    return new Row(
        item(range, control),
        "",
        response -> {
          float wanted =
              response.kind() == Response.Kind.SLID
                  ? range.stepped(range.least() + response.amount() * span, 0)
                  : range.stepped(value, (int) response.amount());
          if (wanted != value) {
            settings.set(range, wanted);
          }
        });
  }

  private <E extends Enum<E>> Row named(Setting.Choice<E> setting) {
    return choice(
        setting,
        setting.choices(),
        value -> value.name().charAt(0) + value.name().substring(1).toLowerCase(Locale.ROOT));
  }

  private <T> Row choice(Setting<T> setting, List<T> values, Function<T, String> label) {
    T value = settings.get(setting);
    return new Row(
        item(setting, new Item.Choice(label.apply(value))),
        "",
        response -> settings.set(setting, stepped(values, value, response)));
  }

  /** The neighbour of a value, going round at the ends. */
  static <T> T stepped(List<T> values, T value, Response response) {
    return values.get(
        Math.floorMod(values.indexOf(value) + (int) response.amount(), values.size()));
  }

  private List<String> gpus() {
    if (gpus == null) {
      gpus = Stream.concat(Stream.of(""), settings.gpuNames().stream()).distinct().toList();
    }
    return gpus;
  }

  private static Item item(Setting<?> setting, Item.Control control) {
    return Item.of(setting.key(), setting.label(), control);
  }
}
