package hotplate.packs;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * A pack as it was when read. An edit makes a new one, so identity tells whether it has changed.
 */
public final class Pack {
  private final PackManifest manifest;
  private final String place;
  private final boolean builtIn;
  private final List<PackFile> files;
  private final Map<String, PackFile> byFoldedPath = new HashMap<>();
  private final List<Problem> problems = new ArrayList<>();

  Pack(Listing listing, boolean builtIn) {
    List<PackFile> found = listing.belowManifest();
    PackFile toml =
        found.stream()
            .filter(file -> file.path().equalsIgnoreCase(PackPaths.MANIFEST))
            .findFirst()
            .orElseThrow();
    this.manifest = PlainManifest.read(toml).orElseGet(() -> PackManifest.read(toml, problems));
    this.place = listing.place();
    this.builtIn = builtIn;
    List<PackFile> own = new ArrayList<>(found.size());
    for (PackFile each : found) {
      PackFile file = each.inPack(manifest.id());
      own.add(file);
      byFoldedPath.put(PackPaths.fold(file.path()), file);
      if (!builtIn) {
        problems.addAll(ModelReferences.outside(file));
      }
    }
    this.files = List.copyOf(own);
  }

  /**
   * Reads a folder, zip or jar, whether or not it has {@link #problems}.
   *
   * @throws ProblemException if it is no pack at all, is unsafe, or is past a limit
   */
  public static Pack read(Path source) {
    return new Pack(
        Files.isDirectory(source) ? Listing.ofFolder(source) : Archives.list(source), false);
  }

  /** Its namespace. */
  public String id() {
    return manifest.id();
  }

  /** Its name and version, for a sentence. */
  public String title() {
    return manifest.name() + " " + manifest.version();
  }

  /** How many files it has. */
  public int size() {
    return files.size();
  }

  /** Throws its problems, if it has any, and otherwise returns this pack. */
  public Pack requireValid() {
    if (!problems.isEmpty()) {
      throw new ProblemException(problems);
    }
    return this;
  }

  /** What keeps it from being served anywhere. */
  List<Problem> problems() {
    return List.copyOf(problems);
  }

  PackManifest manifest() {
    return manifest;
  }

  String place() {
    return place;
  }

  boolean builtIn() {
    return builtIn;
  }

  public List<PackFile> files() {
    return files;
  }

  /** The files that go into an archive of it. An earlier build may lie in the pack's own folder. */
  List<PackFile> shippedFiles() {
    return files.stream().filter(file -> !file.path().endsWith(".jar")).toList();
  }

  /**
   * Opens its archive, if it is one, for the caller to close. While an archive is open, Java reuses
   * its index for each further opening.
   */
  @Nullable ZipFile holdArchive() throws IOException {
    return !builtIn && Files.isRegularFile(Path.of(place)) ? new ZipFile(place) : null;
  }

  public Optional<PackFile> find(String path) {
    return Optional.ofNullable(byFoldedPath.get(PackPaths.fold(path)));
  }
}
