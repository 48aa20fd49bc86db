package hotplate.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.content.ContentFile;
import hotplate.api.game.Game;
import hotplate.api.problem.Problem;
import hotplate.api.words.MessageFinder;
import hotplate.api.words.Words;
import hotplate.api.words.po.JavaMessages;
import hotplate.api.words.po.JavaSources;
import hotplate.api.words.po.PoEntry;
import hotplate.api.words.po.PoFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks that all of a game's text is translated, and that a longer language fits its screens. */
public final class WordsContract {
  /** The languages of Hotplate's own screens, beside English. */
  public static final List<String> LANGUAGES = List.of("de", "es", "ja", "zh-Hans");

  private static final String PACK = "pack";

  private WordsContract() {}

  /**
   * Fails unless each language's PO file translates every message of a project, and no other.
   *
   * @param project the folder that holds {@code src}; in a Maven test, {@code Path.of("")}
   * @param languages with none, it checks only that every message can be extracted
   * @param finders the game's, for messages in its own kinds of file
   */
  public static void assertTranslated(
      Path project, List<String> languages, MessageFinder... finders) {
    var content = new FolderContent().add(PACK, project.resolve("src/main/resources/pack"));
    List<String> faults = new ArrayList<>();
    Map<String, String> plurals = messagesInJava(project, faults);
    for (MessageFinder finder : finders) {
      for (MessageFinder.Found found : finder.find(content, PACK)) {
        plurals.putIfAbsent(
            PoEntry.key(found.text().context(), found.text().message()),
            found.text().pluralMessage());
      }
    }
    plurals.remove("");
    assertThat(plurals).as("the messages in %s", project.toAbsolutePath()).isNotEmpty();
    for (String language : languages) {
      String path = PoFile.FOLDER + "/" + language + ".po";
      Optional<ContentFile> file = content.find(PACK + ":" + path);
      if (file.isPresent()) {
        compare(PoFile.read(file.get()), plurals).forEach(fault -> faults.add(path + ": " + fault));
      } else {
        faults.add(path + " is missing");
      }
    }
    if (!faults.isEmpty()) {
      throw new AssertionError(
          "Run 'hotplate pack words', and fill in the PO files:\n" + String.join("\n", faults));
    }
  }

  /** Each message's English plural or an empty text, by its key. */
  private static Map<String, String> messagesInJava(Path project, List<String> faults) {
    Map<String, String> plurals = new LinkedHashMap<>();
    try {
      for (Path file : JavaSources.of(project)) {
        var messages = new JavaMessages(Files.readString(file));
        for (JavaMessages.Found found : messages.found()) {
          plurals.merge(
              PoEntry.key(found.context(), found.message()),
              found.plural(),
              (earlier, later) -> later.isEmpty() ? earlier : later);
        }
        messages
            .joinedLines()
            .forEach(line -> faults.add(file + ":" + line + ": a message is put together in code"));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return plurals;
  }

  private static List<String> compare(PoFile file, Map<String, String> plurals) {
    List<String> faults = new ArrayList<>(file.problems().stream().map(Problem::sentence).toList());
    var missing = new LinkedHashMap<>(plurals);
    for (PoEntry entry : file.entries()) {
      if (entry.obsolete() || entry.key().isEmpty()) {
        continue;
      }
      if (!entry.plural().equals(plurals.get(entry.key()))) {
        faults.add("\"" + entry.message() + "\" is stale");
      } else if (entry.isTranslated()) {
        missing.remove(entry.key());
      }
    }
    missing
        .keySet()
        .forEach(key -> faults.add("\"" + key.replace('\4', '|') + "\" is not translated"));
    return faults;
  }

  /**
   * Draws a game at 1280 by 720, and checks the frame as {@link #assertReadable(RecordingCanvas,
   * String...)} does. Its context must be {@code withLanguage(Words.PSEUDO_LANGUAGE)}.
   */
  public static void assertReadable(Game game, String... names) {
    var scene = new RecordingScene(1280, 720);
    game.describe(scene, 1);
    assertReadable(scene.canvas(), names);
  }

  /**
   * Fails if a frame drawn in {@link Words#PSEUDO_LANGUAGE} has a word that never went through
   * translation, or text that is cut off, leaves the screen or its panel, or lies over other text.
   *
   * @param names regular expressions for what is the same in every language, such as a title
   */
  public static void assertReadable(RecordingCanvas canvas, String... names) {
    List<String> faults = new DrawnText(canvas, List.of(names)).faults();
    if (!faults.isEmpty()) {
      throw new AssertionError(String.join("\n", faults));
    }
  }
}
