package hotplate.host.drive;

import hotplate.api.host.BundleInfo;
import hotplate.api.storage.AtomicFiles;
import hotplate.host.bundle.Jar;
import hotplate.host.run.Notices;
import hotplate.host.run.SwapTrials;
import hotplate.host.store.FileProblems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Keeps the jar that an update in the user's bundles folder has replaced, until the update has
 * passed its trial, which may be many starts later. If it fails, the earlier jar goes back.
 */
final class PreviousJars implements SwapTrials.Listener {
  private final Path folder;
  private final Notices notices;
  private final Consumer<Path> rewritten;

  /** Takes the bundles folder, and whom to tell of a file in it that was put back. */
  PreviousJars(Path bundles, Notices notices, Consumer<Path> rewritten) {
    folder = bundles.resolve("previous");
    this.notices = notices;
    this.rewritten = rewritten;
  }

  /** The last jar of this name that played, if an update has yet to. */
  Optional<Path> find(String name) {
    return Optional.of(file(name)).filter(Files::exists);
  }

  /** Keeps a jar that is about to be replaced, unless it has not passed a trial itself. */
  void keep(String name, Path replaced) throws IOException {
    if (find(name).isEmpty()) {
      AtomicFiles.write(file(name), Files.readAllBytes(replaced));
    }
  }

  void forget(String name) {
    try {
      Files.deleteIfExists(file(name));
    } catch (IOException e) {
      notices.warn(String.valueOf(FileProblems.unwritable(file(name), e).getMessage()));
    }
  }

  @Override
  public void passed(Jar jar) {
    if (jar.source() == BundleInfo.Source.USER) {
      forget(jar.name());
    }
  }

  @Override
  public void failed(Jar jar, Optional<Jar> earlier) {
    Optional<Path> previous = find(jar.name());
    Path home = jar.origin();
    if (jar.source() != BundleInfo.Source.USER || previous.isEmpty()) {
      return;
    }
    try {
      byte[] update = jar.bytes();
      // An update that failed while it was being installed never reached the folder.
      if (Files.exists(home) && Arrays.equals(update, Files.readAllBytes(home))) {
        Path failed = folder.resolve(jar.name() + ".failed");
        AtomicFiles.write(failed, update);
        AtomicFiles.write(home, Files.readAllBytes(previous.get()));
        rewritten.accept(home);
        forget(jar.name());
        notices.warn(
            "The earlier " + jar.name() + " is installed again; " + jar + " is in " + failed + ".");
      }
    } catch (IOException e) {
      notices.warn(String.valueOf(FileProblems.unwritable(home, e).getMessage()));
    }
  }

  private Path file(String name) {
    return folder.resolve(name + ".jar");
  }
}
