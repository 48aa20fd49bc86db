package hotplate.bench.swap;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;

/** Makes a variant of a jar, for the demo and the benchmark to swap in. */
final class Repack {
  private Repack() {}

  /** Writes a copy of a jar with the next version number. A broken one does not resolve. */
  static void asNextVersion(Path from, Path to, boolean broken) {
    try (var in = new JarFile(from.toFile())) {
      Manifest manifest = in.getManifest();
      Attributes headers = manifest.getMainAttributes();
      Version now = Version.parseVersion(headers.getValue(Constants.BUNDLE_VERSION));
      headers.putValue(
          Constants.BUNDLE_VERSION,
          new Version(now.getMajor(), now.getMinor(), now.getMicro() + 1).toString());
      if (broken) {
        headers.putValue(Constants.IMPORT_PACKAGE, "hotplate.api.game;version=\"[9,10)\"");
      }
      try (var out = new JarOutputStream(Files.newOutputStream(to), manifest)) {
        for (JarEntry entry : Collections.list(in.entries())) {
          if (!entry.getName().equals(JarFile.MANIFEST_NAME)) {
            out.putNextEntry(new JarEntry(entry.getName()));
            in.getInputStream(entry).transferTo(out);
          }
        }
      }
    } catch (IOException e) {
      throw new ProblemException(
          new Problem(
              to.toString(),
              0,
              "the file cannot be written (" + e.getMessage() + ")",
              "check the free space"));
    }
  }
}
