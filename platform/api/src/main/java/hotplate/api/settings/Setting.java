package hotplate.api.settings;

import hotplate.api.render.Quality;
import java.util.List;

/**
 * One thing that a player can set.
 *
 * @param <T> the type of its value
 */
public sealed interface Setting<T> {
  Flag FULL_SCREEN = new Setting.Flag("full-screen", "Full screen", false);
  Flag VSYNC = new Setting.Flag("vsync", "Vsync", true);
  Choice<Quality> QUALITY =
      new Setting.Choice<>("quality", "Quality", Quality.AUTO, List.of(Quality.values()));

  /** A GPU's name or a part of it; empty for the best one. */
  Text GPU = new Setting.Text("gpu", "GPU", "");

  Range INTERFACE_SCALE =
      new Setting.Range("interface-scale", "Interface scale", 1f, 0.5f, 2, 0.1f);
  Flag REDUCED_MOTION = new Setting.Flag("reduced-motion", "Reduced motion", false);
  Range VOLUME = new Setting.Range("volume", "Volume", 0.8f, 0, 1, 0.1f);

  /** Scales the sounds that play once. */
  Range EFFECTS_VOLUME = new Setting.Range("effects-volume", "Effects", 1f, 0, 1, 0.1f);

  /** Scales the loops. */
  Range AMBIENCE_VOLUME = new Setting.Range("ambience-volume", "Ambience", 1f, 0, 1, 0.1f);

  /**
   * Scales the music.
   *
   * @since 1.1
   */
  Range MUSIC_VOLUME = new Setting.Range("music-volume", "Music", 1f, 0, 1, 0.1f);

  /**
   * A BCP 47 tag such as {@code de}, or {@code auto} for the system's language.
   *
   * @since 1.1
   */
  Text LANGUAGE = new Setting.Text("language", "Language", "auto");

  /**
   * Scales how far a captured mouse and the right stick turn the view.
   *
   * @since 1.1
   */
  Range LOOK_SPEED = new Setting.Range("look-speed", "Look speed", 1f, 0.2f, 3, 0.1f);

  /**
   * Whether pushing forward looks down.
   *
   * @since 1.1
   */
  Flag INVERT_LOOK = new Setting.Flag("invert-look", "Invert looking up and down", false);

  /**
   * The addresses of the indexes that packs are found in, one to a line.
   *
   * @since 1.1
   */
  Text PACK_INDEXES = new Setting.Text("pack-indexes", "Pack indexes", "");

  /** Every setting, in the order of the file. */
  List<Setting<?>> ALL =
      List.of(
          LANGUAGE,
          FULL_SCREEN,
          VSYNC,
          QUALITY,
          GPU,
          INTERFACE_SCALE,
          REDUCED_MOTION,
          VOLUME,
          EFFECTS_VOLUME,
          AMBIENCE_VOLUME,
          MUSIC_VOLUME,
          LOOK_SPEED,
          INVERT_LOOK,
          PACK_INDEXES);

  /** Its key in the file. */
  String key();

  /** What the settings screen calls it. */
  String label();

  /** Its value until it is changed. */
  T defaultValue();

  /** Whether it can take this value. */
  boolean admits(T value);

  /** On or off. */
  record Flag(String key, String label, Boolean defaultValue) implements Setting<Boolean> {
    @Override
    public boolean admits(Boolean value) {
      return true;
    }
  }

  /** Any text. */
  record Text(String key, String label, String defaultValue) implements Setting<String> {
    @Override
    public boolean admits(String value) {
      return true;
    }
  }

  /** A number between two bounds, which a slider moves by {@code step}. */
  record Range(String key, String label, Float defaultValue, float least, float most, float step)
      implements Setting<Float> {
    @Override
    public boolean admits(Float value) {
      return value >= least && value <= most;
    }

    /** The value some steps on, or back, kept on the steps and within the bounds. */
    public float stepped(float value, int steps) {
      float moved = Math.round((Math.round(value / step) + steps) * step * 1000) / 1000f;
      return Math.max(least, Math.min(most, moved));
    }
  }

  /**
   * One of a few names.
   *
   * @param <E> the names' type
   */
  record Choice<E extends Enum<E>>(String key, String label, E defaultValue, List<E> choices)
      implements Setting<E> {
    /** Copies the list. */
    public Choice {
      choices = List.copyOf(choices);
    }

    @Override
    public boolean admits(E value) {
      return choices.contains(value);
    }
  }
}
