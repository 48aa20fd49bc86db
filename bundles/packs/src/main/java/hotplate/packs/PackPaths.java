package hotplate.packs;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;

/** The rules for a path within a pack, which are the same on every system. */
final class PackPaths {
  static final String MANIFEST = "pack.toml";

  private static final Set<String> LITTER =
      Set.of("__macosx", "meta-inf", "osgi-inf", "thumbs.db", "desktop.ini");

  private PackPaths() {}

  /**
   * Whether a file or folder of this name is left out: what systems, editors and compilers leave.
   */
  static boolean isLitter(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return name.startsWith(".")
        || name.endsWith("~")
        || lower.endsWith(".class")
        || LITTER.contains(lower);
  }

  /** Whether a path is absolute or climbs, on any system. */
  static boolean escapes(String path) {
    return path.startsWith("/")
        || (path.length() > 1 && path.charAt(1) == ':')
        || ("/" + path + "/").contains("/../");
  }

  /** With its top folder and its extension in lower case, as games look for them. */
  static String tidy(String path) {
    String composed = Normalizer.normalize(path, Normalizer.Form.NFC);
    int slash = composed.indexOf('/');
    int dot = composed.lastIndexOf('.');
    int start = slash + 1;
    int end = dot > composed.lastIndexOf('/') ? dot : composed.length();
    return composed.substring(0, start).toLowerCase(Locale.ROOT)
        + composed.substring(start, end)
        + composed.substring(end).toLowerCase(Locale.ROOT);
  }

  /** The same for all paths that some file system takes for one. */
  static String fold(String path) {
    return Normalizer.normalize(path, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }
}
