package hotplate.packs;

/** How large a pack may be. */
final class Limits {
  static final int FILES = 20_000;
  static final int FOLDER_DEPTH = 16;
  static final int PATH_CHARACTERS = 240;
  static final int FILE_BYTES = 256 << 20;
  static final long PACK_BYTES = 1L << 30;

  private Limits() {}

  static String inWords(long bytes) {
    return (bytes >> 20) + " MiB";
  }
}
