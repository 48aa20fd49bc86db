package hotplate.host.simulation;

import hotplate.api.settings.Setting;
import hotplate.api.words.Text;
import hotplate.api.words.Words;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** The {@link Preferences} that a game holds on to, which are hidden while its rules run. */
final class PreferencesView implements Words {
  private final Preferences preferences;
  private final BooleanSupplier rulesRun;

  PreferencesView(Preferences preferences, BooleanSupplier rulesRun) {
    this.preferences = preferences;
    this.rulesRun = rulesRun;
  }

  private boolean hidden() {
    return !preferences.inRules() && rulesRun.getAsBoolean();
  }

  private Words now() {
    return hidden() ? Words.ENGLISH : preferences.words();
  }

  @Override
  public String tr(Text text) {
    return now().tr(text);
  }

  @Override
  public String trFormatted(String english) {
    return now().trFormatted(english);
  }

  @Override
  public String language() {
    return now().language();
  }

  @Override
  public Map<String, String> languages() {
    return now().languages();
  }

  @Override
  public Words ofGame(String gameId) {
    return new PreferencesView(
        new Preferences(
            preferences.words().ofGame(gameId), preferences.settings(), preferences.inRules()),
        rulesRun);
  }

  <T> T setting(String gameId, Setting<T> setting) {
    if (hidden()) {
      throw new IllegalStateException(
          "the setting '"
              + setting.key()
              + "' differs between machines, so read it in describe, and never in a tick, start or restore");
    }
    return preferences
        .settings()
        .map(all -> all.get(gameId, setting))
        .orElse(setting.defaultValue());
  }
}
