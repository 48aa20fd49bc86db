package hotplate.packs;

import hotplate.api.file.FileStamp;
import hotplate.api.file.Renames;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The user's packs folder. An empty file {@code ID.off} beside a pack switches it off. */
final class PackFolder {
  private static final String OFF = ".off";

  private final Path folder;

  /**
   * What the folder held at one time.
   *
   * @param unsettled entries that have just changed and cannot be read, and may still be being
   *     written; {@code entries} has what they were before
   */
  record Scan(
      SortedMap<Path, FolderEntry> entries, Set<String> off, Map<Path, FolderEntry> unsettled) {
    static Scan empty() {
      return new Scan(new TreeMap<>(), Set.of(), Map.of());
    }

    List<FolderEntry> withId(String id) {
      return entries.values().stream().filter(entry -> entry.id().equalsIgnoreCase(id)).toList();
    }
  }

  PackFolder(Path folder) {
    this.folder = folder.toAbsolutePath().normalize();
  }

  /**
   * Reads what has changed since an earlier scan. Any thread may call it.
   *
   * @param waitForWriters whether to let a broken entry settle until the next scan
   */
  Scan scan(Scan before, boolean waitForWriters) {
    SortedMap<Path, FolderEntry> found = new TreeMap<>();
    Set<String> off = new HashSet<>();
    Map<Path, FolderEntry> unsettled = new HashMap<>();
    for (Path file : entries()) {
      String name = String.valueOf(file.getFileName());
      if (name.endsWith(OFF)) {
        off.add(name.substring(0, name.length() - OFF.length()));
      } else if (isCandidate(file)) {
        FolderEntry known = before.entries().get(file);
        FolderEntry last = before.unsettled().getOrDefault(file, known);
        FolderEntry now = read(file, last);
        if (waitForWriters && !now.trouble().isEmpty() && !now.equals(last)) {
          unsettled.put(file, now);
          now = known;
        }
        if (now != null) {
          found.put(file, now);
        }
      }
    }
    return new Scan(found, off, unsettled);
  }

  /** The entries that may be packs, none of which is opened. */
  List<Path> candidates() {
    return entries().stream().filter(PackFolder::isCandidate).sorted().toList();
  }

  /** Whether a folder or archive is one of the entries already. */
  boolean holds(Path source, Scan scan) {
    try {
      for (Path entry : scan.entries().keySet()) {
        if (Files.exists(entry) && Files.isSameFile(entry, source)) {
          return true;
        }
      }
      return false;
    } catch (IOException e) {
      throw FileProblems.unreadable(source, e);
    }
  }

  private static boolean isCandidate(Path entry) {
    String name = String.valueOf(entry.getFileName()).toLowerCase(Locale.ROOT);
    return !PackPaths.isIgnored(name)
        && (name.endsWith(".zip") || name.endsWith(".jar") || Files.isDirectory(entry));
  }

  private List<Path> entries() {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.toList();
    } catch (IOException | UncheckedIOException e) {
      LoggerFactory.getLogger(PackFolder.class).debug("Cannot list {}", folder, e);
      return List.of();
    }
  }

  private static FolderEntry read(Path file, @Nullable FolderEntry last) {
    long fingerprint = 0;
    try {
      var attributes = Files.readAttributes(file, BasicFileAttributes.class);
      Listing listing = attributes.isDirectory() ? Listing.ofFolder(file) : null;
      fingerprint = listing == null ? FileStamp.of(attributes).digest() : listing.fingerprint();
      if (last != null && last.fingerprint() == fingerprint) {
        return last;
      }
      if (Archives.isCodeBundle(file)) {
        return new FolderEntry(file, fingerprint, null, "");
      }
      return new FolderEntry(
          file,
          fingerprint,
          (listing == null ? new Pack(Archives.list(file), false) : Pack.working(listing))
              .requireValid(),
          "");
    } catch (IOException e) {
      return new FolderEntry(
          file, fingerprint, null, String.valueOf(FileProblems.unreadable(file, e).getMessage()));
    } catch (ProblemException e) {
      return new FolderEntry(file, fingerprint, null, String.valueOf(e.getMessage()));
    } catch (RuntimeException e) {
      // A pack that makes a library throw must not keep Hotplate from starting.
      LoggerFactory.getLogger(PackFolder.class).info("Cannot read {}", file, e);
      return new FolderEntry(
          file,
          fingerprint,
          null,
          new Problem(file.toString(), 0, "this cannot be read as a pack", "remove it").sentence());
    }
  }

  /** A file or folder beside the packs folder. */
  Path sibling(String name) {
    return folder.resolveSibling(name);
  }

  /** The file that keeps a pack switched off. */
  Path offMarker(String id) {
    return folder.resolve(id + OFF);
  }

  /** Where a pack's jar goes: over no other pack that works. */
  Path placeFor(Pack pack, Scan scan) {
    Path target = folder.resolve(pack.id() + ".jar");
    for (int n = 2; isTaken(target, pack, scan); n++) {
      target = folder.resolve(pack.id() + "-" + n + ".jar");
    }
    return target;
  }

  /** Makes a folder elsewhere an entry, in place of a link to one that has since moved. */
  void link(String id, Path source) {
    Path link = folder.resolve(id + ".link");
    try {
      Files.createDirectories(folder);
      if (Files.isSymbolicLink(link)) {
        Files.delete(link);
      }
      Files.createSymbolicLink(link, source.toRealPath());
    } catch (IOException | UnsupportedOperationException e) {
      throw FileProblems.of(
          link,
          "this link cannot be made (" + e.getMessage() + ")",
          "on Windows, switch Developer Mode on; or move the pack's folder into " + folder);
    }
  }

  /** A free place for an entry that is taken out, and yet kept. */
  Path placeForRemoved(FolderEntry entry) {
    Pack pack = entry.pack();
    return (pack != null && !Files.isDirectory(entry.file()))
        ? freeForRemoved(pack.id() + "-" + pack.version(), ".jar")
        : freeForRemoved(String.valueOf(entry.file().getFileName()), "");
  }

  private Path freeForRemoved(String stem, String extension) {
    Path target = sibling("removed-packs").resolve(stem + extension);
    for (int n = 2; Files.exists(target, LinkOption.NOFOLLOW_LINKS); n++) {
      target = target.resolveSibling(stem + "-" + n + extension);
    }
    return target;
  }

  private static boolean isTaken(Path file, Pack pack, Scan scan) {
    FolderEntry there = scan.entries().get(file);
    return Files.isDirectory(file)
        || (there != null && there.trouble().isEmpty() && !there.id().equals(pack.id()));
  }

  /** Deletes an archive or a link. A folder may be its author's only copy, so it is set aside. */
  void remove(Path entry) {
    try {
      if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
        Files.createDirectories(sibling("removed-packs"));
        Renames.move(entry, freeForRemoved(String.valueOf(entry.getFileName()), ""));
      } else {
        Files.deleteIfExists(entry);
      }
    } catch (IOException e) {
      throw FileProblems.unwritable(entry, e);
    }
  }

  void setEnabled(String id, boolean enabled) {
    Path marker = offMarker(id);
    try {
      if (enabled) {
        Files.deleteIfExists(marker);
      } else {
        Files.write(marker, new byte[0]);
      }
    } catch (IOException e) {
      throw FileProblems.unwritable(marker, e);
    }
  }
}
