package hotplate.host.bundle;

import hotplate.api.host.BundleInfo;
import hotplate.api.storage.AtomicFiles;
import hotplate.host.history.BundleId;
import hotplate.host.store.FileProblems;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The jars that replays were made with: those of the released games, which ship with Hotplate, and
 * a copy of each that has run in a recording here. A replay only names a jar, so it can make
 * nothing run that has not run on this machine before.
 */
public final class RecordedJars {
  private static final Logger LOG = LoggerFactory.getLogger(RecordedJars.class);

  private final Path released;
  private final Path kept;
  private final Path held;
  private final JarCopies copies;

  /**
   * Takes the folder with a folder of jars for each release, one to keep copies in, and one for
   * copies that go when the program ends.
   */
  public RecordedJars(Path released, Path kept, Path held, JarCopies copies) {
    this.released = released;
    this.kept = kept;
    this.held = held;
    this.copies = copies;
  }

  /**
   * Holds a running jar until the program ends, so that the ticks which it plays can be had again.
   */
  public void hold(Jar jar) {
    Path copy = held.resolve(jar.sha256() + ".jar");
    try {
      if (!Files.exists(copy)) {
        Files.createDirectories(held);
        Files.copy(jar.copy(), copy);
      }
    } catch (IOException e) {
      LOG.info("{} is not held, so its ticks cannot be shown once it is swapped out", jar, e);
    }
  }

  /** Lets go of the jars that are held, these apart. */
  public void holdOnly(Set<BundleId> builds) {
    Set<Path> wanted =
        builds.stream().map(id -> held.resolve(id.sha256() + ".jar")).collect(Collectors.toSet());
    children(held).filter(file -> !wanted.contains(file)).forEach(file -> file.toFile().delete());
  }

  /** Keeps a copy of a jar that is held. */
  public void keep(BundleId build) {
    if (Files.exists(kept.resolve(build.sha256() + ".jar"))) {
      return;
    }
    find(build)
        .ifPresent(
            jar -> {
              keep(jar);
              jar.discard();
            });
  }

  /** Keeps a copy of a running jar. */
  public void keep(Jar jar) {
    Path copy = kept.resolve(jar.sha256() + ".jar");
    try {
      if (!Files.exists(copy)) {
        AtomicFiles.write(copy, jar.bytes());
      }
    } catch (IOException e) {
      LOG.warn(
          "{} The replay will play only while {} is installed.",
          FileProblems.unwritable(copy, e).getMessage(),
          jar);
    }
  }

  /** A private copy of the jar with this hash or, where there is none, this name and version. */
  public Optional<Jar> find(BundleId wanted) {
    Stream<Path> shipped = children(released).flatMap(RecordedJars::children).sorted();
    List<Path> files =
        Stream.concat(
                Stream.of(held, kept).map(folder -> folder.resolve(wanted.sha256() + ".jar")),
                shipped)
            .filter(Files::isRegularFile)
            .toList();
    for (Path file : files) {
      try {
        Jar jar = copies.take(file, BundleInfo.Source.SWAPPED);
        if (jar.is(wanted)) {
          return Optional.of(jar);
        }
        jar.discard();
      } catch (RefusedJar damaged) {
        LOG.warn(damaged.problem().sentence());
      }
    }
    return Optional.empty();
  }

  private static Stream<Path> children(Path folder) {
    return Stream.ofNullable(folder.toFile().listFiles()).flatMap(Stream::of).map(File::toPath);
  }
}
