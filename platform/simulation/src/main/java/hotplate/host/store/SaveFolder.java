package hotplate.host.store;

import static java.util.Objects.requireNonNull;

import hotplate.api.file.DeviceNames;
import hotplate.api.game.StateCodec;
import hotplate.api.host.SaveInfo;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * The saves on disk: {@code GAME/NAME.save}, and beside each the one that it replaced. Reading
 * never writes. Any thread may use it.
 */
public final class SaveFolder {
  private static final String SUFFIX = ".save";
  private static final String PREVIOUS = ".save.previous";

  /** What follows a name, as typed, to mean the save before it. */
  private static final String PREVIOUS_MARK = ".previous";

  private final Path folder;
  private final Disk disk;
  private final Supplier<String> machine;
  private final StateCodec codec = new StateCodec();

  /** Writes a file whole or not at all. */
  public interface Disk {
    void write(Path file, byte[] bytes) throws IOException;
  }

  /** Takes this machine's id, which is asked for only when a save is read or written. */
  public SaveFolder(Path folder, Disk disk, Supplier<String> machine) {
    this.machine = machine;
    this.folder = folder;
    this.disk = disk;
  }

  /**
   * Saves under a name. The save that was there becomes the previous one or, if it cannot be read,
   * is kept as {@code NAME.damaged-TIME}.
   */
  public synchronized void write(String name, Save save) {
    String game = save.launch().game();
    Path file = file(game, name, SUFFIX);
    byte[] bytes = save.toBytes(codec, machine.get(), name);
    try {
      if (Files.exists(file)) {
        boolean sound = describe(game, name, false).damage().isEmpty();
        disk.write(
            file(game, name, sound ? PREVIOUS : ".damaged-" + save.savedAt().toEpochMilli()),
            Files.readAllBytes(file));
      }
      disk.write(file, bytes);
    } catch (IOException e) {
      throw FileProblems.unwritable(file, e);
    }
  }

  /** Reads a save, or the one before it. */
  public synchronized Save read(String game, String name, boolean previous) {
    Path file = file(game, name, previous ? PREVIOUS : SUFFIX);
    if (!Files.exists(file)) {
      throw new ProblemException(
          previous
              ? Text.format("{0} has no previous save called '{1}'", game, name)
              : Text.format("{0} has no save called '{1}'", game, name),
          Text.format("look in {0}", folder.resolve(game)));
    }
    try {
      return Save.read(file, codec, machine);
    } catch (ProblemException e) {
      if (previous || !describe(game, name, true).damage().isEmpty()) {
        throw e;
      }
      Problem damage = e.problems().get(0);
      throw new ProblemException(
          new Problem(
              damage.file(),
              0,
              damage.cause(),
              "the one before it is sound: load '" + name + PREVIOUS_MARK + "'"));
    }
  }

  /** A save or, if that is missing or damaged, the one before it; empty if neither can be read. */
  public synchronized Optional<Save> newestSound(String game, String name) {
    return Stream.of(false, true)
        .filter(previous -> describe(game, name, previous).damage().isEmpty())
        .findFirst()
        .map(previous -> read(game, name, previous));
  }

  /** Reads the save that a user typed. */
  public Save read(String game, String typed) {
    boolean previous = typed.toLowerCase(Locale.ROOT).endsWith(PREVIOUS_MARK);
    return read(
        game,
        previous ? typed.substring(0, typed.length() - PREVIOUS_MARK.length()) : typed,
        previous);
  }

  /** Every save, newest first. A damaged one is followed by the one before it, if that is sound. */
  public synchronized List<SaveInfo> list() {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder, 2)) {
      return files
          .map(folder::relativize)
          .filter(file -> file.getNameCount() == 2 && file.toString().endsWith(SUFFIX))
          .flatMap(
              file ->
                  entries(
                      file.getName(0).toString(),
                      file.getName(1).toString().replaceFirst("\\.save$", "")))
          .sorted(Comparator.comparing(SaveInfo::savedAt).reversed())
          .toList();
    } catch (IOException | UncheckedIOException e) {
      LoggerFactory.getLogger(SaveFolder.class)
          .warn("{}: the saves cannot be listed ({}).", folder, FileProblems.reason(e));
      return List.of();
    }
  }

  public synchronized void delete(String game, String name) {
    for (String suffix : List.of(PREVIOUS, SUFFIX)) {
      Path file = file(game, name, suffix);
      try {
        Files.deleteIfExists(file);
      } catch (IOException e) {
        throw FileProblems.unwritable(file, e);
      }
    }
  }

  private Stream<SaveInfo> entries(String game, String name) {
    if (!SaveNames.isValid(name) || !SaveNames.isValid(game)) {
      return Stream.empty();
    }
    SaveInfo newest = describe(game, name, false);
    if (newest.damage().isEmpty()) {
      return Stream.of(newest);
    }
    SaveInfo before = describe(game, name, true);
    return before.damage().isEmpty() ? Stream.of(newest, before) : Stream.of(newest);
  }

  private SaveInfo describe(String game, String name, boolean previous) {
    Path file = file(game, name, previous ? PREVIOUS : SUFFIX);
    try {
      Save.Named read = Save.readNamed(file, codec, machine);
      // A file that was renamed goes by its new name, and an earlier save by that of the newest.
      boolean asTyped =
          !previous && !name.equals(SaveInfo.AUTOSAVE) && name.equalsIgnoreCase(read.name());
      return new SaveInfo(
          game,
          asTyped ? requireNonNull(read.name()) : name,
          read.save().caption(),
          read.save().savedAt(),
          "",
          previous);
    } catch (ProblemException e) {
      return new SaveInfo(
          game,
          name,
          "",
          Instant.ofEpochMilli(file.toFile().lastModified()),
          e.problems().get(0).cause(),
          previous);
    }
  }

  private Path file(String game, String name, String suffix) {
    if (!SaveNames.isValid(name) || !SaveNames.isValid(game)) {
      throw new ProblemException(
          Text.format("'{0}' cannot name a save", SaveNames.isValid(name) ? game : name),
          Text.mark("use up to 64 letters, digits, spaces, hyphens and underscores"));
    }
    String wanted = SaveNames.canonical(name) + suffix;
    Path file;
    try {
      file = folder.resolve(game).resolve(wanted);
    } catch (InvalidPathException e) {
      throw new ProblemException(
          "this system's locale cannot spell a file called '" + name + "'",
          "choose another name, or a UTF-8 locale");
    }
    DeviceNames.refuse(file);
    if (Files.exists(file)) {
      return file;
    }
    // One that was copied in may have capitals, or its accents apart.
    try (Stream<Path> files = Files.list(folder.resolve(game))) {
      return files
          .filter(
              each ->
                  SaveNames.canonical(String.valueOf(each.getFileName())).equalsIgnoreCase(wanted))
          .findFirst()
          .orElse(file);
    } catch (IOException | UncheckedIOException noFolder) {
      return file;
    }
  }
}
