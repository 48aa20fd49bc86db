package hotplate.qubi.view;

import hotplate.api.settings.Setting;

/** The settings that help with planning. In play, a key switches each for the rest of the game. */
public final class Aids {
  public static final Setting.Flag GHOSTS =
      new Setting.Flag("ghosts", "Ghosts of the moves", false);
  public static final Setting.Flag ABOVE = new Setting.Flag("from-above", "View from above", false);

  private Aids() {}
}
