package hotplate.packs;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import hotplate.api.file.FileStamp;
import hotplate.api.file.Renames;
import hotplate.api.problem.ProblemException;
import hotplate.api.storage.AtomicFiles;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * One install, as moves of files that are written down before any is made. So one that was cut off
 * can be taken back at the next start, and one that ended well can be undone. Each has a folder of
 * its own, which holds the new files until they are moved, and the replaced ones afterwards.
 */
final class FileMoves implements AutoCloseable {
  private static final String PENDING = "pending.json";
  private static final String DONE = "done.json";
  private static final int FORMAT = 1;

  /** The stamp is that of the file when the install ended, or 0 for one that is not looked at. */
  private record Move(String from, String to, long stamp) {}

  /** A bundle, and a copy of the jar that it replaces, or an empty path. */
  record Replaced(String name, String jar) {}

  private record Journal(int format, String summary, List<Move> moves, List<Replaced> bundles) {}

  private final Path folder;
  private final FileChannel lock;
  private Journal journal;

  private FileMoves(Path folder, FileChannel lock, Journal journal) {
    this.folder = folder;
    this.lock = lock;
    this.journal = journal;
  }

  /** Begins an install, with a folder under this one. */
  static FileMoves begin(Path parent, String summary) throws IOException {
    FileChannel lock = lock(parent).orElseThrow(FileMoves::busy);
    try {
      return new FileMoves(
          Files.createTempDirectory(parent, "install"),
          lock,
          new Journal(FORMAT, summary, new ArrayList<>(), new ArrayList<>()));
    } catch (IOException e) {
      lock.close();
      throw e;
    }
  }

  /** The install that was cut off, if one was and no other program is at it. */
  static Optional<FileMoves> interrupted(Path parent) throws IOException {
    Optional<Path> found = folderWith(parent, PENDING);
    Optional<FileChannel> lock = found.isEmpty() ? Optional.empty() : lock(parent);
    return lock.isEmpty()
        ? Optional.empty()
        : Optional.of(open(found.orElseThrow(), PENDING, lock.get()));
  }

  /** The last install, to be undone. */
  static Optional<FileMoves> last(Path parent) throws IOException {
    Optional<Path> found = folderWith(parent, DONE);
    return found.isEmpty()
        ? Optional.empty()
        : Optional.of(open(found.get(), DONE, lock(parent).orElseThrow(FileMoves::busy)));
  }

  /** What the last install brought. */
  static Optional<String> lastSummary(Path parent) {
    try {
      Optional<Path> found = folderWith(parent, DONE);
      return found.isEmpty()
          ? Optional.empty()
          : Optional.of(read(found.get().resolve(DONE)).summary());
    } catch (IOException damaged) {
      return Optional.empty();
    }
  }

  private static FileMoves open(Path folder, String name, FileChannel lock) throws IOException {
    try {
      return new FileMoves(folder, lock, read(folder.resolve(name)));
    } catch (IOException e) {
      lock.close();
      throw e;
    }
  }

  private static Journal read(Path file) throws IOException {
    Journal journal = new ObjectMapper().readValue(file.toFile(), Journal.class);
    if (journal.format() != FORMAT) {
      throw new IOException("a newer Hotplate wrote " + file);
    }
    return journal;
  }

  private static Optional<Path> folderWith(Path parent, String name) {
    return folders(parent).filter(each -> Files.exists(each.resolve(name))).findFirst();
  }

  private static Stream<Path> folders(Path parent) {
    return Stream.ofNullable(parent.toFile().listFiles(File::isDirectory))
        .flatMap(Stream::of)
        .map(File::toPath);
  }

  private static Optional<FileChannel> lock(Path parent) throws IOException {
    var channel =
        FileChannel.open(
            Files.createDirectories(parent).resolve("lock"),
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE);
    try {
      if (channel.tryLock() != null) {
        return Optional.of(channel);
      }
    } catch (OverlappingFileLockException heldHere) {
      LoggerFactory.getLogger(FileMoves.class)
          .debug("This program is installing already", heldHere);
    }
    channel.close();
    return Optional.empty();
  }

  private static ProblemException busy() {
    return new ProblemException("another install is under way", "try again when it has ended");
  }

  String summary() {
    return journal.summary();
  }

  List<Replaced> bundles() {
    return journal.bundles();
  }

  /** A free place in its folder. */
  Path place(String name) {
    return folder.resolve(journal.moves().size() + journal.bundles().size() + "-" + name);
  }

  void add(Path from, Path to) {
    journal.moves().add(new Move(from.toString(), to.toString(), 0));
  }

  /** Adds the move of a file into its folder, if there is such a file. */
  void setAside(Path file) {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      add(file, place(String.valueOf(file.getFileName())));
    }
  }

  /** Writes down what is about to happen. */
  void announce() throws IOException {
    AtomicFiles.write(folder.resolve(PENDING), new ObjectMapper().writeValueAsBytes(journal));
  }

  /** Makes the moves, and forgets the installs before this one. */
  void commit() throws IOException {
    for (Move each : journal.moves()) {
      move(each.from(), each.to());
    }
    List<Move> stamped =
        journal.moves().stream()
            .map(each -> new Move(each.from(), each.to(), stamp(each.to())))
            .toList();
    journal = new Journal(FORMAT, journal.summary(), stamped, journal.bundles());
    announce();
    folders(requireNonNull(folder.getParent()))
        .filter(other -> !other.equals(folder))
        .forEach(FileMoves::delete);
    Renames.move(folder.resolve(PENDING), folder.resolve(DONE), StandardCopyOption.ATOMIC_MOVE);
  }

  private static long stamp(String file) {
    return Files.isRegularFile(Path.of(file), LinkOption.NOFOLLOW_LINKS)
        ? FileStamp.read(Path.of(file)).map(FileStamp::digest).orElse(0L)
        : 0;
  }

  /** A file that is no longer as the install left it, or whose old place has been taken. */
  Optional<String> changedFile() {
    Set<String> filled = journal.moves().stream().map(Move::to).collect(Collectors.toSet());
    for (Move each : journal.moves()) {
      if (!exists(each.to()) || stamp(each.to()) != each.stamp()) {
        return Optional.of(each.to());
      }
      if (exists(each.from()) && !filled.contains(each.from())) {
        return Optional.of(each.from());
      }
    }
    return Optional.empty();
  }

  /**
   * Takes back the moves that were made. It can be cut off, and is then finished at the next start.
   */
  void reverse() throws IOException {
    if (Files.exists(folder.resolve(DONE))) {
      Renames.move(folder.resolve(DONE), folder.resolve(PENDING), StandardCopyOption.ATOMIC_MOVE);
    }
    for (int at = journal.moves().size() - 1; at >= 0; at--) {
      Move each = journal.moves().get(at);
      if (exists(each.to()) && !exists(each.from())) {
        move(each.to(), each.from());
      }
    }
  }

  /** Forgets an install that has been reversed. */
  void discard() {
    delete(folder);
  }

  private static boolean exists(String file) {
    return Files.exists(Path.of(file), LinkOption.NOFOLLOW_LINKS);
  }

  private static void move(String from, String to) throws IOException {
    Files.createDirectories(requireNonNull(Path.of(to).getParent()));
    Renames.move(Path.of(from), Path.of(to));
  }

  /** Its folder holds only files and links: a pack's folder is set aside elsewhere. */
  private static void delete(Path folder) {
    Stream.of(PENDING, DONE).forEach(name -> folder.resolve(name).toFile().delete());
    Stream.ofNullable(folder.toFile().listFiles()).flatMap(Stream::of).forEach(File::delete);
    folder.toFile().delete();
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }
}
