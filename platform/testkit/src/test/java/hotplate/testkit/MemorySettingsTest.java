package hotplate.testkit;

import hotplate.api.settings.Settings;

class MemorySettingsTest extends SettingsContract {
  @Override
  protected Settings settings() {
    return new MemorySettings();
  }
}
