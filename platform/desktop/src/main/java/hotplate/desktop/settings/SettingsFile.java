package hotplate.desktop.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.storage.AtomicFiles;
import hotplate.api.toml.TomlFile;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The file itself, which a person or another copy of Hotplate may change at any time. */
final class SettingsFile {
  private final Path path;

  SettingsFile(Path path) {
    this.path = path;
  }

  Path path() {
    return path;
  }

  /**
   * Empty if there is no file, which spares a first start the parser.
   *
   * @throws ProblemException if it cannot be read as text
   */
  Optional<ParsedSettings> read() {
    return Files.exists(path) ? Optional.of(parse(text())) : Optional.empty();
  }

  private ParsedSettings parse(String text) {
    return new ParsedSettings(path.toString(), text);
  }

  private String text() {
    try {
      if (Files.size(path) > TomlFile.MAX_CHARACTERS) {
        throw problem("this is larger than 1 MB, so the defaults are used", "delete it");
      }
      return Files.readString(path);
    } catch (CharacterCodingException e) {
      throw problem("this is not UTF-8 text, so the defaults are used", "save it again as UTF-8");
    } catch (IOException e) {
      throw problem("this cannot be read (" + reason(e) + ")", "check its permissions");
    }
  }

  /**
   * Sets or removes some keys in the file as it is now, under a lock, so that no other is lost.
   *
   * @param changes a value as TOML, or none, by dotted key
   * @return what is still wrong with the file
   */
  List<Problem> change(Map<String, Optional<String>> changes) {
    try {
      Files.createDirectories(path.toAbsolutePath().resolveSibling(""));
      try (FileChannel lock = FileChannel.open(sibling(".lock"), CREATE, WRITE)) {
        lock.lock();
        return changeLocked(changes);
      }
    } catch (IOException e) {
      String cause = "the settings were not saved (" + reason(e) + ")";
      return problem(cause, "check the folder's permissions and the disk's free space").problems();
    }
  }

  private List<Problem> changeLocked(Map<String, Optional<String>> changes) throws IOException {
    SortedMap<String, String> wanted = new TreeMap<>();
    Optional<String> text = textIfReadable();
    Optional<ParsedSettings> before = text.map(this::parse);
    if (before.isPresent()) {
      if (before.get().fromNewerHotplate) {
        return before.get().problems;
      }
      wanted.putAll(SettingsText.flatten(before.get()));
    }
    changes.forEach(
        (key, value) -> value.ifPresentOrElse(v -> wanted.put(key, v), () -> wanted.remove(key)));
    if (before.isPresent()) {
      String edited = SettingsText.edited(text.orElseThrow(), before.get(), changes);
      ParsedSettings after = parse(edited);
      if (after.problems.size() <= before.get().problems.size()
          && SettingsText.flatten(after).equals(wanted)) {
        write(edited);
        return after.problems;
      }
    }
    if (Files.exists(path)) {
      Files.copy(path, sibling(".bak"), StandardCopyOption.REPLACE_EXISTING);
    }
    write(SettingsText.fresh(wanted));
    return List.of();
  }

  private Optional<String> textIfReadable() {
    try {
      return Optional.of(text());
    } catch (ProblemException missingOrNoText) {
      return Optional.empty();
    }
  }

  /** Writes through a link, as kept by those who have their settings under version control. */
  private void write(String text) throws IOException {
    AtomicFiles.write(Files.exists(path) ? path.toRealPath() : path, text.getBytes(UTF_8));
  }

  private Path sibling(String suffix) {
    return path.resolveSibling(path.getFileName() + suffix);
  }

  private ProblemException problem(String cause, String remedy) {
    return new ProblemException(new Problem(path.toString(), 0, cause, remedy));
  }

  private static String reason(IOException e) {
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    String reason = e instanceof FileSystemException failed ? failed.getReason() : e.getMessage();
    return reason == null ? "its folder is not usable" : reason;
  }
}
