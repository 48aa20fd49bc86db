package hotplate.host.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.storage.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * A random word that tells the saves made with this data folder from those copied in. It says
 * nothing about the machine or its user.
 */
public final class MachineId implements Supplier<String> {
  private final Path file;
  private @Nullable String id;

  public MachineId(Path file) {
    this.file = file;
  }

  @Override
  public synchronized String get() {
    if (id == null) {
      id = UUID.randomUUID().toString();
      try {
        if (Files.exists(file)) {
          id = Files.readString(file).strip();
        } else {
          AtomicFiles.write(file, id.getBytes(UTF_8));
        }
      } catch (IOException e) {
        LoggerFactory.getLogger(MachineId.class)
            .info("This run's saves will count as copied in", e);
      }
    }
    return id;
  }
}
