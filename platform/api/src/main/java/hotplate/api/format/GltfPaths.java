package hotplate.api.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Finds the files that a glTF model refers to, which must lie in the model's own pack. */
public final class GltfPaths {
  private GltfPaths() {}

  /** Whether a path names a model, as text or binary. */
  public static boolean isModel(String path) {
    String name = path.toLowerCase(Locale.ROOT);
    return name.endsWith(".gltf") || name.endsWith(".glb");
  }

  /** Whether a URI holds its data itself, and so names no file. */
  public static boolean isEmbedded(String uri) {
    return uri.regionMatches(true, 0, "data:", 0, 5);
  }

  /**
   * The path within the pack that a model's URI names. Empty if that is outside the pack: the URI
   * is absolute, starts with a scheme or a drive, or climbs above the pack's top folder.
   *
   * @param model the model's own path within its pack
   */
  public static Optional<String> resolve(String model, String uri) {
    String path = unescaped(uri).replace('\\', '/');
    if (path.startsWith("/") || path.matches("(?s)[A-Za-z][A-Za-z0-9+.-]*:.*")) {
      return Optional.empty();
    }
    Deque<String> steps = new ArrayDeque<>(List.of(model.split("/", -1)));
    steps.removeLast();
    for (String step : path.split("/", -1)) {
      if (step.equals("..")) {
        if (steps.pollLast() == null) {
          return Optional.empty();
        }
      } else if (!step.isEmpty() && !step.equals(".")) {
        steps.addLast(step);
      }
    }
    return Optional.of(String.join("/", steps));
  }

  /** Exporters disagree on escaping, so a per cent sign that escapes nothing stands for itself. */
  private static String unescaped(String uri) {
    return URLDecoder.decode(
        uri.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
  }
}
