package hotplate.builder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Applies {@link StrictCalls} to a folder of classes, for Hotplate's own bundles. */
public final class StrictFolder {
  private StrictFolder() {}

  /** Takes the folder. */
  public static void main(String[] args) throws IOException {
    try (Stream<Path> files = Files.walk(Path.of(args[0]))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        var entry = new HashMap<>(Map.of(file.toString(), Files.readAllBytes(file)));
        if (StrictCalls.rewrite(entry)) {
          Files.write(file, entry.values().iterator().next());
        }
      }
    }
  }
}
