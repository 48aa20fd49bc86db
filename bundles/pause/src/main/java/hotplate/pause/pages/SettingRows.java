package hotplate.pause.pages;

import hotplate.api.settings.Setting;
import hotplate.api.settings.Settings;
import hotplate.api.ui.Item;
import hotplate.api.ui.Response;
import hotplate.api.words.Text;
import hotplate.api.words.Words;
import hotplate.pause.pages.Page.Row;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Makes a row of a setting: one of the platform's, or one of a game's own. */
final class SettingRows {
  private static final float LARGEST_FACTOR = 4;

  /** The qualities, as {@link #named} spells them, for the extractor. */
  @SuppressWarnings("unused")
  private static final List<String> QUALITIES =
      List.of(
          Text.mark("Auto"),
          Text.mark("Minimal"),
          Text.mark("Low"),
          Text.mark("Medium"),
          Text.mark("High"));

  private static final String NUMBER = "{0}";

  private final Settings settings;
  private final Optional<String> gameId;
  private final Words words;

  SettingRows(Settings settings, Optional<String> gameId, Words words) {
    this.settings = settings;
    this.gameId = gameId;
    this.words = words;
  }

  Row row(Setting<?> setting) {
    if (setting instanceof Setting.Flag flag) {
      boolean on = get(flag);
      return Row.of(item(flag, new Item.Toggle(on)), () -> set(flag, !on));
    }
    if (setting instanceof Setting.Range range) {
      return range(range);
    }
    if (setting instanceof Setting.Choice<?> choice) {
      return named(choice);
    }
    return Row.plain(item(setting, new Item.Button(String.valueOf(get(setting)))));
  }

  private Row range(Setting.Range range) {
    float value = get(range);
    float span = range.most() - range.least();
    // Small ranges are factors; a field of view, say, is a number.
    String text =
        range.most() <= LARGEST_FACTOR ? Math.round(value * 100) + "%" : words.tr(NUMBER, value);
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
            set(range, wanted);
          }
        });
  }

  private <E extends Enum<E>> Row named(Setting.Choice<E> setting) {
    return choice(
        setting,
        setting.choices(),
        value ->
            words.tr(
                value.name().charAt(0)
                    + value.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ')));
  }

  <T> Row choice(Setting<T> setting, List<T> values, Function<T, String> label) {
    T value = get(setting);
    return new Row(
        item(setting, new Item.Choice(label.apply(value))),
        "",
        response -> set(setting, stepped(values, value, response)));
  }

  /** The neighbour of a value, going round at the ends. */
  static <T> T stepped(List<T> values, T value, Response response) {
    return values.get(
        Math.floorMod(values.indexOf(value) + (int) response.amount(), values.size()));
  }

  private <T> T get(Setting<T> setting) {
    return gameId.map(game -> settings.get(game, setting)).orElseGet(() -> settings.get(setting));
  }

  private <T> void set(Setting<T> setting, T value) {
    gameId.ifPresentOrElse(
        game -> settings.set(game, setting, value), () -> settings.set(setting, value));
  }

  private Item item(Setting<?> setting, Item.Control control) {
    return Item.of(
        gameId.map(game -> game + ":").orElse("") + setting.key(),
        words.tr(setting.label()),
        control);
  }
}
