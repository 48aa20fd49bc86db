package hotplate.host.bundle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/** Makes a variant of a jar, for the demo and the benchmark to swap in. */
public final class Repack {
  private Repack() {}

  /** Writes a copy of a jar with some headers of its manifest replaced, and returns {@code to}. */
  public static Path withHeaders(Path from, Path to, Map<String, String> headers) {
    try (var in = new JarFile(from.toFile())) {
      Manifest manifest = in.getManifest();
      headers.forEach(manifest.getMainAttributes()::putValue);
      try (var out = new JarOutputStream(Files.newOutputStream(to), manifest)) {
        for (JarEntry entry : Collections.list(in.entries())) {
          if (!entry.getName().equals(JarFile.MANIFEST_NAME)) {
            out.putNextEntry(new JarEntry(entry.getName()));
            in.getInputStream(entry).transferTo(out);
          }
        }
      }
      return to;
    } catch (IOException e) {
      throw Failures.unwritable(to, e);
    }
  }
}
