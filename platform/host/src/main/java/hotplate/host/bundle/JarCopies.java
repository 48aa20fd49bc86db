package hotplate.host.bundle;

import hotplate.api.host.BundleInfo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarInputStream;
import java.util.jar.Manifest;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;

/**
 * Makes the private copies that bundles run from, and checks that they are whole. Any thread may
 * use it.
 */
public final class JarCopies {
  private static final long MAX_BYTES = 256L << 20;
  private static final long MAX_UNPACKED_BYTES = 1L << 30;

  private final Path folder;
  private final AtomicInteger copies = new AtomicInteger();

  public JarCopies(Path folder) {
    this.folder = folder;
  }

  /** Copies a jar. Every entry is checked against its checksum, unless it ships with Hotplate. */
  public Jar take(Path file, BundleInfo.Source source) throws RefusedJar {
    // A pipe or a device could stall the copy for ever.
    if (!Files.isRegularFile(file)) {
      throw new RefusedJar(
          "",
          file,
          Files.exists(file) ? "this is not a plain file" : "there is no such file",
          "name a bundle's jar");
    }
    Path copy = folder.resolve("bundle-" + copies.incrementAndGet() + ".jar");
    try {
      if (Files.size(file) > MAX_BYTES) {
        throw tooLarge(file);
      }
      Files.copy(file, copy);
      return inspect(file, copy, source);
    } catch (RefusedJar e) {
      new Jar("", "", copy, file, source).discard();
      throw e;
    } catch (IOException e) {
      throw new RefusedJar(
          "",
          file,
          "the file cannot be copied (" + Failures.describe(e) + ")",
          "check its permissions, and the free space in " + folder);
    }
  }

  private static Jar inspect(Path file, Path copy, BundleInfo.Source source) throws RefusedJar {
    String name = "";
    try {
      // The manifest comes first, so it often names the bundle even in a jar that is cut short.
      if (source != BundleInfo.Source.BUILT_IN) {
        try (var head = new JarInputStream(Files.newInputStream(copy), false)) {
          name = symbolicName(head.getManifest());
        }
      }
      try (var jar = new JarFile(copy.toFile(), false)) {
        Manifest manifest = jar.getManifest();
        name = symbolicName(manifest);
        if (!name.matches("[\\w-]+(\\.[\\w-]+)*")) {
          throw new RefusedJar(
              "",
              file,
              "this jar is no bundle: its manifest has no valid Bundle-SymbolicName",
              "build it with bnd");
        }
        if (source != BundleInfo.Source.BUILT_IN) {
          verify(jar, file);
        }
        String version =
            Version.parseVersion(manifest.getMainAttributes().getValue(Constants.BUNDLE_VERSION))
                .toString();
        return new Jar(name, version, copy, file.toAbsolutePath().normalize(), source);
      }
    } catch (IOException e) {
      throw new RefusedJar(
          name,
          file,
          "this is not a whole jar: it is empty, cut short, damaged or still being written",
          "copy or build it again");
    } catch (IllegalArgumentException e) {
      throw new RefusedJar(
          name, file, "its manifest is faulty (" + e.getMessage() + ")", "build it with bnd");
    }
  }

  private static String symbolicName(@Nullable Manifest manifest) {
    String header =
        manifest == null
            ? null
            : manifest.getMainAttributes().getValue(Constants.BUNDLE_SYMBOLICNAME);
    return header == null ? "" : header.split(";", 2)[0].strip();
  }

  private static void verify(JarFile jar, Path file) throws IOException, RefusedJar {
    long room = MAX_UNPACKED_BYTES;
    byte[] buffer = new byte[1 << 16];
    for (JarEntry entry : Collections.list(jar.entries())) {
      try (var in = new CheckedInputStream(jar.getInputStream(entry), new CRC32())) {
        for (int read; (read = in.read(buffer)) >= 0; ) {
          room -= read;
          if (room < 0) {
            throw tooLarge(file);
          }
        }
        if (in.getChecksum().getValue() != entry.getCrc()) {
          throw new ZipException("wrong checksum");
        }
      }
    }
  }

  private static RefusedJar tooLarge(Path file) {
    return new RefusedJar(
        "",
        file,
        "a bundle may be 256 MB at most, and 1 GB unpacked",
        "move its assets into a pack");
  }
}
