package hotplate.packs;

import hotplate.api.toml.TomlFile;

/** How large a pack may be. */
final class Limits {
  static final int FILES = 20_000;
  static final int FOLDER_DEPTH = 16;
  static final int PATH_CHARACTERS = 240;
  static final int FILE_BYTES = 256 << 20;
  static final long PACK_BYTES = 1L << 30;

  /** Past this, a TOML file is too long whatever its letters, and is refused unread. */
  static final int TOML_BYTES = 4 * TomlFile.MAX_CHARACTERS;

  private Limits() {}

  static String inWords(long bytes) {
    return (bytes >> 20) + " MiB";
  }
}
