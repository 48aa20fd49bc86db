package hotplate.packs;

import static java.util.Objects.requireNonNull;

import hotplate.api.file.FileStamp;
import hotplate.api.toml.TomlFile;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongSupplier;

/** The files found in a folder or archive, held to the limits as they are added. */
final class Listing {
  private final String place;
  private final List<PackFile> files = new ArrayList<>();
  private long bytes;

  Listing(String place) {
    this.place = place;
  }

  /** Lists a folder. It may itself be a link, but may hold none. */
  static Listing ofFolder(Path folder) {
    var listing = new Listing(folder.toString());
    try {
      listing.addFolder(folder, "", new int[1]);
    } catch (IOException e) {
      throw FileProblems.unreadable(folder, e);
    }
    return listing;
  }

  private void addFolder(Path folder, String prefix, int[] entries) throws IOException {
    requireShallow(prefix);
    try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
      for (Path child : children) {
        String name = String.valueOf(child.getFileName());
        if (PackPaths.isIgnored(name)) {
          continue;
        }
        if (name.indexOf('\uFFFD') >= 0) {
          throw FileProblems.of(
              child,
              "this name cannot be read in the current locale",
              "run with LC_ALL=C.UTF-8, or rename the file");
        }
        var attributes =
            Files.readAttributes(child, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        if (attributes.isDirectory()) {
          requireFew(++entries[0]);
          addFolder(child, prefix + name + "/", entries);
        } else if (attributes.isRegularFile()) {
          long stamp = FileStamp.of(attributes).digest();
          add(
              prefix + name,
              child.toString(),
              attributes.size(),
              () -> stamp,
              () -> Files.newInputStream(child, LinkOption.NOFOLLOW_LINKS));
        } else {
          throw FileProblems.of(
              child,
              "this is a link or a device, which could lead outside the pack",
              "put the file itself there");
        }
      }
    } catch (DirectoryIteratorException e) {
      throw FileProblems.unreadable(folder, requireNonNull(e.getCause()));
    }
  }

  void add(String path, String origin, long size, LongSupplier stamper, PackFile.Opener opener) {
    requireFew(files.size() + 1);
    requireShallow(path);
    if (path.length() > Limits.PATH_CHARACTERS) {
      throw FileProblems.of(
          place,
          "a path in it is longer than the limit of " + Limits.PATH_CHARACTERS + " characters",
          "shorten the names");
    }
    if (!PackPaths.isPortable(path)) {
      throw FileProblems.of(origin, "this name cannot be used on every system", "rename the file");
    }
    if (size < 0 || size > Limits.FILE_BYTES) {
      throw PackFile.tooLarge(origin);
    }
    if (size > Limits.TOML_BYTES && PackPaths.fold(path).endsWith(".toml")) {
      throw FileProblems.of(
          origin, "this is longer than " + TomlFile.MAX_CHARACTERS + " characters", "split it");
    }
    bytes += size;
    if (bytes > Limits.PACK_BYTES) {
      throw FileProblems.of(
          place,
          "unpacked, this is larger than the limit of " + Limits.inWords(Limits.PACK_BYTES),
          "split it into several packs");
    }
    files.add(new PackFile("", path, origin, stamper, opener));
  }

  void requireFew(int count) {
    if (count > Limits.FILES) {
      throw FileProblems.of(
          place,
          "this holds more than the limit of " + Limits.FILES + " files",
          "split it into several packs");
    }
  }

  private void requireShallow(String path) {
    if (PackPaths.depth(path) > Limits.FOLDER_DEPTH) {
      throw FileProblems.of(
          place,
          "its folders are nested deeper than the limit of " + Limits.FOLDER_DEPTH,
          "move the files up");
    }
  }

  String place() {
    return place;
  }

  /** Differs once a file has been added, edited or removed. */
  long fingerprint() {
    return files.stream()
        .mapToLong(file -> (file.stamp() + 1) * (file.path().hashCode() * 2L + 1))
        .sum();
  }

  /** The files by their tidy paths, from the folder that holds pack.toml. */
  List<PackFile> belowManifest() {
    String top = topFolder();
    SortedMap<String, PackFile> found = new TreeMap<>();
    for (PackFile file : files) {
      if (file.path().startsWith(top)) {
        String path = PackPaths.tidy(file.path().substring(top.length()));
        PackFile twin =
            found.put(
                PackPaths.fold(path),
                new PackFile("", path, file.origin(), file.stamper(), file.opener()));
        if (twin != null) {
          throw FileProblems.of(
              file.origin(),
              "this has the same name as " + twin.origin() + ", letter case aside",
              "rename one of the two");
        }
      }
    }
    return List.copyOf(found.values());
  }

  private String topFolder() {
    List<String> tops = new ArrayList<>();
    for (PackFile file : files) {
      int name = file.path().lastIndexOf('/') + 1;
      if (file.path().substring(name).equalsIgnoreCase(PackPaths.MANIFEST)) {
        tops.add(file.path().substring(0, name));
      }
    }
    tops.sort(Comparator.comparingInt(String::length));
    if (tops.isEmpty()) {
      boolean misnamed =
          files.stream().anyMatch(file -> PackPaths.fold(file.path()).endsWith("pack.toml.txt"));
      throw FileProblems.of(
          place,
          "this is no pack, since it holds no pack.toml",
          misnamed
              ? "rename pack.toml.txt to pack.toml"
              : "add one with an id, a name and a version, or start with hotplate pack new");
    }
    if (!tops.stream().allMatch(top -> top.startsWith(tops.get(0)))) {
      throw FileProblems.of(
          place,
          "this holds several packs (" + String.join(", ", tops.stream().limit(5).toList()) + ")",
          "take them one at a time");
    }
    return tops.get(0);
  }
}
