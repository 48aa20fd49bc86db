package hotplate.packs;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;

/** The rules for a path within a pack, which are the same on every system. */
final class PackPaths {
  static final String MANIFEST = "pack.toml";

  private static final Set<String> IGNORED =
      Set.of("__macosx", "meta-inf", "osgi-inf", "thumbs.db", "desktop.ini");

  private PackPaths() {}

  /**
   * Whether a file or folder of this name is left out: what systems, editors and compilers leave.
   */
  static boolean isIgnored(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return name.startsWith(".")
        || name.endsWith("~")
        || lower.endsWith(".class")
        || IGNORED.contains(lower);
  }

  /** Whether a path is absolute or has a {@code ..}, on any system. */
  static boolean escapes(String path) {
    return path.startsWith("/")
        || (path.length() > 1 && path.charAt(1) == ':')
        || ("/" + path + "/").contains("/../");
  }

  /** Whether it names the same place within the pack on every system. */
  static boolean isPortable(String path) {
    for (int i = 0; i < path.length(); i++) {
      if (path.charAt(i) == '\\' || Character.isISOControl(path.charAt(i))) {
        return false;
      }
    }
    return !escapes(path);
  }

  /** Whether Windows can make a file at this path, as whoever unpacks a pack to edit it must. */
  static boolean suitsWindows(String path) {
    return !path.matches(
        "(?is).*[<>:\"|?*].*|.*[. ](/.*)?|(.*/)?(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *([./].*)?");
  }

  /** How many folders it lies in. */
  static int depth(String path) {
    int depth = 0;
    for (int at = path.indexOf('/'); at >= 0; at = path.indexOf('/', at + 1)) {
      depth++;
    }
    return depth;
  }

  /**
   * An archive entry's path with no empty or {@code .} part; empty for a folder and for an ignored
   * file.
   */
  static String ofEntry(String name) {
    var path = new StringJoiner("/");
    for (String part : name.split("/", -1)) {
      if (!part.isEmpty() && !part.equals(".")) {
        if (isIgnored(part)) {
          return "";
        }
        path.add(part);
      }
    }
    return name.endsWith("/") ? "" : path.toString();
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

  /** A key that is equal for paths which some file system treats as the same file. */
  static String fold(String path) {
    return Normalizer.normalize(path, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }
}
