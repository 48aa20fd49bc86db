package hotplate.packs;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.problem.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.osgi.framework.Version;

/** Finds the installed packs that a pack names in its text files, and does not require. */
final class UndeclaredPacks {
  private static final Pattern MENTION =
      Pattern.compile("(?i)(?<![\\w.-])([a-z0-9][\\w.-]{0,63}):[\\w/]");
  private static final Pattern MEDIA =
      Pattern.compile(".*\\.(png|jpe?g|hdr|glb|gltf|bin|ogg|wav|ttf|otf|jar|spv)");

  /** A pack, and the first place that names it. */
  record Mention(Pack pack, String file, int line) {
    Problem problem() {
      Version version = pack.manifest().version();
      return new Problem(
          file,
          line,
          "this uses the pack " + pack.id() + ", which players may not have",
          "add \""
              + (pack.builtIn() ? pack.place() : pack.id())
              + "\" = \""
              + version.getMajor()
              + "."
              + version.getMinor()
              + "\" under [requires] in pack.toml");
    }
  }

  private UndeclaredPacks() {}

  /** Takes a catalog that has the pack in it. */
  static List<Mention> in(Pack pack, Catalog catalog) {
    var others = new HashMap<String, Pack>();
    // The games' own packs are always there.
    catalog.served().stream()
        .filter(other -> !other.place().equals("hotplate." + other.id()))
        .forEach(other -> others.put(other.id(), other));
    catalog.withRequired(Set.of(pack.id())).forEach(required -> others.remove(required.id()));
    var mentions = new ArrayList<Mention>();
    for (PackFile file : pack.files()) {
      if (!others.isEmpty() && !MEDIA.matcher(file.path()).matches()) {
        List<String> lines = new String(file.bytes(), UTF_8).lines().toList();
        for (int at = 0; at < lines.size(); at++) {
          for (Matcher found = MENTION.matcher(lines.get(at)); found.find(); ) {
            Pack other = others.remove(found.group(1).toLowerCase(Locale.ROOT));
            if (other != null) {
              mentions.add(new Mention(other, file.origin(), at + 1));
            }
          }
        }
      }
    }
    return mentions;
  }
}
