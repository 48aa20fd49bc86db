package hotplate.packs;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.content.ContentFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.osgi.framework.Version;
import org.osgi.framework.VersionRange;

/**
 * A short cut past the TOML parser, which would be half of what packs add to a start. It takes only
 * a faultless pack.toml in the usual form, and leaves every other to {@link PackManifest#read}.
 */
final class PlainManifest {
  private static final int MAX_CHARACTERS = 1000;
  private static final String GAP = "(?:(?:#[ -~]*+)?\\r?\\n)++";
  private static final String VERSION = "\\d{1,9}(?:\\.\\d{1,9}){0,2}";
  private static final String NEED =
      "\"([a-z.-]++)\" = \"(" + VERSION + "|\\[" + VERSION + "," + VERSION + "\\))\"" + GAP;
  private static final Pattern REQUIREMENT = Pattern.compile("(?m)^" + NEED);
  private static final Pattern WHOLE =
      Pattern.compile(
          "(?:"
              + GAP
              + ")?id = \"([a-z][a-z0-9-]{0,63})\""
              + GAP
              + "name = \"(\\w[\\w ,.'-]{0,98}\\w)\""
              + GAP
              + "version = \"("
              + VERSION
              + ")\""
              + GAP
              + "(?:(?:description|author|license) = \"[\\w ,.'-]*+\""
              + GAP
              + ")?"
              + "(?:\\[requires]"
              + GAP
              + "(?:"
              + NEED
              + ")*+)?");

  private PlainManifest() {}

  static Optional<PackManifest> read(ContentFile source) {
    String text = new String(source.bytes(), UTF_8);
    Matcher whole = WHOLE.matcher(text);
    if (text.length() > MAX_CHARACTERS || !whole.matches()) {
      return Optional.empty();
    }
    List<Requirement> requires = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (Matcher need = REQUIREMENT.matcher(text); need.find(); ) {
      var range = new VersionRange(need.group(2));
      if (range.isEmpty() || !names.add(need.group(1))) {
        return Optional.empty();
      }
      int line = text.substring(0, need.start()).split("\n", -1).length;
      requires.add(new Requirement(need.group(1), range, line));
    }
    return Optional.of(
        new PackManifest(
            whole.group(1), whole.group(2), new Version(whole.group(3)), List.copyOf(requires)));
  }
}
