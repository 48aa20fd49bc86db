package hotplate.packs;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.content.ContentFile;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Version;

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
  private final List<Problem> flaws = new ArrayList<>();

  Pack(Listing listing, boolean builtIn) {
    this(listing, builtIn, false);
  }

  /** A folder that its author may be editing: a broken model in it does not stop the rest. */
  static Pack working(Listing listing) {
    return new Pack(listing, false, true);
  }

  private Pack(Listing listing, boolean builtIn, boolean working) {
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
      List<Problem> faults = builtIn ? List.of() : ModelReferences.outside(file);
      (working ? flaws : problems).addAll(faults);
      // What is no model at all is drawn as a placeholder; what points outside is never served.
      if (!working
          || faults.stream().allMatch(fault -> fault.cause().equals(ModelReferences.NO_MODEL))) {
        own.add(file);
        byFoldedPath.put(PackPaths.fold(file.path()), file);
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

  /** As in its pack.toml. */
  public Version version() {
    return manifest.version();
  }

  /** What its pack.toml requires. */
  public List<Requirement> requires() {
    return manifest.requires();
  }

  /** What the text of a pack.toml requires, as far as it can be read. */
  public static List<Requirement> requirementsIn(String toml) {
    byte[] bytes = toml.getBytes(UTF_8);
    return PackManifest.read(
            new PackFile(
                "",
                PackPaths.MANIFEST,
                PackPaths.MANIFEST,
                () -> 0,
                () -> new ByteArrayInputStream(bytes)),
            new ArrayList<>())
        .requires();
  }

  /** One of its files. */
  public Optional<ContentFile> file(String path) {
    return find(path).map(ContentFile.class::cast);
  }

  /** Whether an archive of each would hold the same. */
  public boolean hasSameFiles(Pack other) {
    return shippedFiles().size() == other.shippedFiles().size()
        && shippedFiles().stream()
            .allMatch(
                file ->
                    other
                        .find(file.path())
                        .filter(twin -> Arrays.equals(twin.bytes(), file.bytes()))
                        .isPresent());
  }

  /** What is wrong in a working folder, and yet does not keep it from being served. */
  List<Problem> flaws() {
    return List.copyOf(flaws);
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
    return !builtIn && Files.isRegularFile(Path.of(place)) ? Archives.open(Path.of(place)) : null;
  }

  public Optional<PackFile> find(String path) {
    return Optional.ofNullable(byFoldedPath.get(PackPaths.fold(path)));
  }
}
