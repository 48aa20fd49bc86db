package hotplate.packs.index;

import hotplate.api.content.ContentFile;
import hotplate.api.storage.AtomicFiles;
import hotplate.packs.FileProblems;
import hotplate.packs.Pack;
import hotplate.packs.PackAbout;
import hotplate.packs.PackJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.osgi.framework.Version;

/** Writes the index of a folder. The same files give the same bytes. */
public final class IndexWriter {
  private static final String PICTURES = "pictures";

  private record Found(Path file, Described what, String sha256) {}

  private IndexWriter() {}

  /**
   * Lists the zips and jars in a folder, after building a jar of each pack's folder in it.
   *
   * @throws ProblemException for one that is faulty; the index that was there then stays
   */
  public static Index write(Path folder) {
    try {
      for (Path each : children(folder)) {
        if (Files.isRegularFile(each.resolve("pack.toml"))) {
          build(Pack.read(each).requireValid(), folder);
        }
      }
      var byId = new TreeMap<String, TreeMap<Version, Found>>();
      for (Path file : children(folder)) {
        if (Files.isRegularFile(file)
            && file.toString().toLowerCase(Locale.ROOT).matches(".*\\.(zip|jar)")) {
          var found = new Found(file, Described.read(file), Fetcher.sha256(file));
          TreeMap<Version, Found> versions =
              byId.computeIfAbsent(found.what().id(), id -> new TreeMap<>());
          requireNoRival(found, versions.values());
          versions.putIfAbsent(found.what().version(), found);
        }
      }
      if (byId.isEmpty()) {
        throw FileProblems.of(
            folder,
            Files.exists(folder.resolve("pack.toml"))
                ? "this is a pack itself"
                : "this folder holds no pack or bundle",
            "name a folder that holds packs' folders, zips or jars");
      }
      var entries = new ArrayList<Index.Entry>();
      for (TreeMap<Version, Found> versions : byId.values()) {
        entries.add(entry(folder, versions));
      }
      Index index = Index.of(entries);
      byte[] bytes = index.toBytes();
      if (bytes.length > Index.MAX_BYTES) {
        throw FileProblems.of(
            folder,
            "its index would be over the limit of 8 MiB",
            "take out old versions, or split it");
      }
      AtomicFiles.write(folder.resolve(Index.FILE), bytes);
      return index;
    } catch (IllegalArgumentException rule) {
      throw FileProblems.of(folder, String.valueOf(rule.getMessage()), "mend or rename it");
    } catch (IOException e) {
      throw FileProblems.unwritable(folder.resolve(Index.FILE), e);
    }
  }

  private static List<Path> children(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> !String.valueOf(file.getFileName()).startsWith("."))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw FileProblems.of(folder, "this is no folder that can be read", "check the path");
    }
  }

  /** Players may have a version already, so its jar is never replaced. */
  private static void build(Pack pack, Path folder) throws IOException {
    Path jar = folder.resolve(pack.id() + "-" + pack.version() + ".jar");
    if (!Files.exists(jar)) {
      PackJar.write(pack, jar);
    } else if (!Pack.read(jar).hasSameFiles(pack)) {
      throw FileProblems.of(
          jar,
          "this was built before the pack's last change",
          "raise the version in its pack.toml, or delete this jar if nobody has it yet");
    }
  }

  private static void requireNoRival(Found found, Collection<Found> others) {
    for (Found other : others) {
      boolean twin =
          other.what().version().equals(found.what().version())
              && !other.sha256().equals(found.sha256());
      if (twin || !other.what().kind().equals(found.what().kind())) {
        throw FileProblems.of(
            found.file(),
            twin
                ? "this and "
                    + other.file()
                    + " are both "
                    + found.what().id()
                    + " "
                    + found.what().version()
                    + ", and differ"
                : "a pack and a bundle cannot both be called " + found.what().id(),
            "take one out, or change it");
      }
    }
  }

  private static Index.Entry entry(Path folder, NavigableMap<Version, Found> versions)
      throws IOException {
    var releases = new ArrayList<Index.Release>();
    for (Found each : versions.values()) {
      Described what = each.what();
      releases.add(
          new Index.Release(
              what.version().toString(),
              String.valueOf(each.file().getFileName()),
              Files.size(each.file()),
              each.sha256(),
              what.requires(),
              what.imports(),
              what.exports()));
    }
    Found newest = versions.lastEntry().getValue();
    PackAbout about = newest.what().about();
    return new Index.Entry(
        newest.what().id(),
        newest.what().kind(),
        about.name(),
        about.summary(),
        about.author(),
        about.license(),
        picture(folder, newest).orElse(null),
        releases);
  }

  private static Optional<Index.Blob> picture(Path folder, Found newest) throws IOException {
    for (String name : Described.PICTURES) {
      Optional<byte[]> bytes =
          newest.what().kind().equals(Index.BUNDLE)
              ? Described.entry(newest.file(), "pack/" + name)
              : Pack.read(newest.file()).file(name).map(ContentFile::bytes);
      if (bytes.isPresent()) {
        String file =
            PICTURES
                + "/"
                + newest.what().id()
                + "-"
                + newest.what().version()
                + name.substring(name.indexOf('.'));
        AtomicFiles.write(folder.resolve(file), bytes.get());
        return Optional.of(
            new Index.Blob(file, bytes.get().length, Fetcher.sha256(folder.resolve(file))));
      }
    }
    return Optional.empty();
  }
}
