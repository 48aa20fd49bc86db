package hotplate.packs.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.storage.AtomicFiles;
import hotplate.api.words.MessageFinder;
import hotplate.api.words.Text;
import hotplate.api.words.po.JavaMessages;
import hotplate.api.words.po.JavaSources;
import hotplate.api.words.po.LanguageTag;
import hotplate.api.words.po.PoEntry;
import hotplate.api.words.po.PoFile;
import hotplate.packs.FileProblems;
import hotplate.packs.Pack;
import hotplate.packs.WordsCheck;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The messages of one pack or one game's project, and the PO files that should hold them. */
public final class Extraction {
  private static final String TEMPLATE = PoFile.FOLDER + "/template.pot";

  private final Path root;
  private final Path folder;
  private final Pack pack;
  private final Template template = new Template();
  private final List<Problem> notes = new ArrayList<>();

  /** Takes a pack's folder, or that of a project with Java and a pack. */
  public Extraction(Path root) {
    this.root = root;
    Path sources = root.resolve(JavaSources.FOLDER);
    folder = Files.isDirectory(sources) ? root.resolve("src/main/resources/pack") : root;
    if (!Files.isDirectory(folder)) {
      throw new ProblemException(
          new Problem(
              folder.toString(),
              0,
              "there is no such folder",
              Files.isDirectory(sources)
                  ? "make it, with a pack.toml whose id is the game's"
                  : "name the folder of a pack or a game"));
    }
    pack = Pack.read(folder).requireValid();
    if (Files.isDirectory(sources)) {
      try {
        JavaSources.of(root).forEach(this::addJava);
      } catch (IOException e) {
        throw FileProblems.unreadable(
            e instanceof NoSuchFileException gone ? Path.of(gone.getFile()) : sources, e);
      }
    }
  }

  public Pack pack() {
    return pack;
  }

  /** What the author should know: messages that cannot be extracted. */
  public List<Problem> notes() {
    return List.copyOf(notes);
  }

  private String place(Path file) {
    return root.relativize(file).toString().replace('\\', '/');
  }

  private void addJava(Path file) {
    try {
      var messages = new JavaMessages(Files.readString(file));
      messages
          .found()
          .forEach(
              found ->
                  template.add(
                      found.context(),
                      found.message(),
                      found.plural(),
                      found.hint(),
                      place(file) + ":" + found.line()));
      messages
          .joinedLines()
          .forEach(
              line ->
                  notes.add(
                      new Problem(
                          file.toString(),
                          line,
                          "this message is put together in code, so it cannot be translated",
                          "write it whole, with {0} for what varies")));
    } catch (CharacterCodingException e) {
      throw FileProblems.of(file, "this is not UTF-8 text", "save it again as UTF-8");
    } catch (IOException e) {
      throw FileProblems.unreadable(file, e);
    }
  }

  /** Adds the messages that games find in the pack's files. */
  public void addData(Content content, List<MessageFinder> finders) {
    finders.stream()
        .flatMap(finder -> finder.find(content, pack.id()).stream())
        .sorted(
            Comparator.comparing((MessageFinder.Found found) -> found.file().path())
                .thenComparingInt(MessageFinder.Found::line))
        .forEach(
            found ->
                template.add(
                    found.text().context(),
                    found.text().message(),
                    found.text().pluralMessage(),
                    "",
                    place(folder.resolve(found.file().path()))
                        + (found.line() > 0 ? ":" + found.line() : "")));
  }

  /** Adds the messages of another pack's template, for this one to translate. */
  public void addTemplateOf(Content content, String other) {
    ContentFile file =
        content
            .find(other + ":" + TEMPLATE)
            .orElseThrow(
                () ->
                    new ProblemException(
                        "no installed pack \"" + other + "\" has a " + TEMPLATE,
                        "see 'hotplate pack list'"));
    for (PoEntry entry : PoFile.read(file).entries()) {
      String hint =
          entry.comments().stream()
              .filter(line -> line.startsWith("#."))
              .map(line -> line.substring(2).strip())
              .collect(Collectors.joining(" "));
      template.add(entry.context(), entry.message(), entry.plural(), hint, other);
    }
  }

  /** A problem for each message that a translation lacks, and for each fault. It writes nothing. */
  public List<Problem> missing() {
    var problems = new ArrayList<>(WordsCheck.problems(pack.files()));
    for (ContentFile file : translations()) {
      for (PoEntry entry : template.mergedWith(PoFile.read(file))) {
        if (!entry.key().isEmpty() && !entry.obsolete() && !entry.isTranslated()) {
          problems.add(
              new Problem(
                  file.origin(),
                  entry.line(),
                  "\""
                      + entry.message().lines().findFirst().orElse("")
                      + "\" is "
                      + (entry.isFuzzy() ? "fuzzy" : "not translated"),
                  entry.line() > 0 ? "translate it" : "add it with 'hotplate pack words'"));
        }
      }
    }
    return problems;
  }

  /**
   * Writes the template, and updates every translation.
   *
   * @param languages those to start a file for, unless they have one
   * @return a line for each file
   * @throws ProblemException before it writes anything, if a translation is faulty
   */
  public List<String> write(List<Locale> languages) {
    List<Problem> faults = WordsCheck.problems(pack.files());
    if (!faults.isEmpty()) {
      throw new ProblemException(faults);
    }
    var files = new TreeMap<String, PoFile>();
    for (Locale language : languages) {
      if (translations().stream()
          .noneMatch(file -> LanguageTag.parse(file.stem()).equals(Optional.of(language)))) {
        files.put(
            PoFile.FOLDER + "/" + language.toLanguageTag() + ".po",
            PoFile.parse("", PoWriter.start(pack.id(), Optional.of(language))));
      }
    }
    translations().forEach(file -> files.put(file.path(), PoFile.read(file)));
    Path written =
        save(
            TEMPLATE,
            template.mergedWith(PoFile.parse("", PoWriter.start(pack.id(), Optional.empty()))));
    var lines =
        new ArrayList<>(
            List.of(
                written
                    + ": "
                    + Text.plural("{0} message", "{0} messages", template.size())
                    + "."));
    files.forEach(
        (path, file) -> {
          List<PoEntry> entries = template.mergedWith(file);
          long done =
              entries.stream()
                  .filter(entry -> !entry.key().isEmpty() && entry.isTranslated())
                  .count();
          lines.add(
              save(path, entries)
                  + ": "
                  + done
                  + " translated, "
                  + (template.size() - done)
                  + " to do.");
        });
    return lines;
  }

  private List<ContentFile> translations() {
    return pack.files().stream()
        .map(ContentFile.class::cast)
        .filter(WordsCheck::isTranslation)
        .toList();
  }

  /** A pack's paths are in any letter case, so a file that is there is found by its origin. */
  private Path save(String path, List<PoEntry> entries) {
    Path file = pack.find(path).map(there -> Path.of(there.origin())).orElse(folder.resolve(path));
    try {
      AtomicFiles.write(file, PoWriter.write(entries).getBytes(UTF_8));
    } catch (IOException e) {
      throw FileProblems.unwritable(file, e);
    }
    return file;
  }
}
