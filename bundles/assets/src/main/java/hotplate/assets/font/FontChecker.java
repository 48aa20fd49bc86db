package hotplate.assets.font;

import hotplate.api.asset.Font.Weight;
import hotplate.api.content.Content;
import hotplate.api.content.ContentChecker;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.text.Breaks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.osgi.service.component.annotations.Component;

/**
 * Reports a pack's broken fonts, and notes the characters in its text that players may see as
 * boxes. This machine's fonts do not count, since a player's has others.
 */
@Component
public final class FontChecker implements ContentChecker {
  private static final int MOST_NAMED = 8;

  /** Media, code, and what people write for each other, none of which is drawn as text. */
  private static final String NOT_SHOWN =
      "(?i)(.*\\.(png|jpe?g|hdr|glb|gltf|bin|ogg|wav|[to]t[fc]|class|jar|spv|md|html)|(.*/)?(readme|licen[cs]e|ofl|copying)[^/]*)";

  @Override
  public List<Problem> check(Content content, String pack) {
    List<Problem> problems = new ArrayList<>();
    for (ContentFile file : content.files("assets")) {
      if (file.pack().equals(pack) && FontFile.isFont(file.path())) {
        try {
          FontFile.read(file).close();
        } catch (ProblemException e) {
          problems.addAll(e.problems());
        }
      }
    }
    return problems;
  }

  @Override
  public List<Problem> notes(Content content, String pack) {
    List<Problem> notes = new ArrayList<>();
    Map<String, Boolean> shown = new HashMap<>();
    try (var fonts = new Fonts(content, reportedByCheck -> {}, List::of)) {
      for (ContentFile file : content.files("")) {
        if (file.pack().equals(pack) && !file.path().matches(NOT_SHOWN)) {
          note(file, fonts, shown, notes);
        }
      }
    }
    return notes;
  }

  private static void note(
      ContentFile file, Fonts fonts, Map<String, Boolean> shown, List<Problem> notes) {
    String text;
    try {
      text = file.text();
    } catch (ProblemException notText) {
      return;
    }
    Set<String> missing = new LinkedHashSet<>();
    int firstLine = 0;
    int number = 0;
    for (String line : (Iterable<String>) text.lines()::iterator) {
      number++;
      int[] starts = line.stripLeading().startsWith("#") ? new int[0] : Breaks.characters(line);
      for (int i = 0; i + 1 < starts.length; i++) {
        if (line.charAt(starts[i + 1] - 1) > 0xff) {
          String character = line.substring(starts[i], starts[i + 1]);
          if (!shown.computeIfAbsent(character, it -> fonts.fallback(it, Weight.REGULAR) != null)) {
            firstLine = missing.isEmpty() ? number : firstLine;
            missing.add(character);
          }
        }
      }
    }
    if (!missing.isEmpty()) {
      notes.add(
          new Problem(
              file.origin(),
              firstLine,
              "no font of Hotplate's or of a pack has " + named(missing),
              "add a TTF or OTF font that does to assets/, or some players will see boxes"));
    }
  }

  private static String named(Set<String> characters) {
    int more = characters.size() - MOST_NAMED;
    return characters.stream()
            .limit(MOST_NAMED)
            .map(character -> "%s (U+%04X)".formatted(character, character.codePointAt(0)))
            .collect(Collectors.joining(", "))
        + (more > 0 ? " and " + more + " more" : "");
  }
}
