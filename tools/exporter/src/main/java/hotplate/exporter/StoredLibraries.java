package hotplate.exporter;

import java.io.IOException;
import java.nio.file.Path;

/** Writes {@link Installation#uncompressedLibraries}, for {@code scripts/package.sh}. */
public final class StoredLibraries {
  private StoredLibraries() {}

  /** Takes an installation, and a copy of it whose libraries are replaced. */
  public static void main(String[] args) throws IOException {
    new Installation(Path.of(args[0])).uncompressedLibraries().writeFolder(Path.of(args[1]));
  }
}
