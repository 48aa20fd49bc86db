package hotplate.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import hotplate.api.render.Quality;
import hotplate.api.render.RenderOptions;
import hotplate.api.settings.Setting;
import hotplate.api.settings.Settings;
import org.junit.jupiter.api.Test;

/** What all {@link Settings} must do. Extend it to test one kind. */
public abstract class SettingsContract {

  /** Settings that nobody has changed. */
  protected abstract Settings settings();

  @Test
  void startAtTheirDefaults() {
    Settings settings = settings();
    for (Setting<?> setting : Setting.ALL) {
      assertThat((Object) settings.get(setting)).isEqualTo(setting.defaultValue());
    }
    assertThat(settings.renderOptions()).isEqualTo(RenderOptions.DEFAULT);
    assertThat(settings.problems()).isEmpty();
  }

  @Test
  void aChangeShowsAtOnce() {
    Settings settings = settings();
    settings.set(Setting.QUALITY, Quality.LOW);
    settings.set(Setting.VSYNC, false);
    settings.set(Setting.INTERFACE_SCALE, Setting.INTERFACE_SCALE.stepped(1, 3));
    assertThat(settings.renderOptions()).isEqualTo(new RenderOptions(Quality.LOW, false, 1.3f));
  }

  @Test
  void refuseAValueOutOfRange() {
    Settings settings = settings();
    assertThatIllegalArgumentException().isThrownBy(() -> settings.set(Setting.VOLUME, 1.5f));
    assertThatIllegalArgumentException().isThrownBy(() -> settings.set(Setting.VOLUME, Float.NaN));
    assertThat(settings.get(Setting.VOLUME)).isEqualTo(Setting.VOLUME.defaultValue());
  }
}
