package hotplate.builder;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The compiler and bnd, each holding one list of jars open and indexed. */
record ClassPath(JavaStep java, BundleStep bundler) implements Closeable {
  ClassPath(List<Path> jars) {
    this(new JavaStep(jars), new BundleStep(jars));
  }

  @Override
  public void close() throws IOException {
    try (bundler) {
      java.close();
    }
  }
}
