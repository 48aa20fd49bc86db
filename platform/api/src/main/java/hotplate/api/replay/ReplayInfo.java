package hotplate.api.replay;

import java.nio.file.Path;
import java.time.Instant;

/**
 * A replay's file, as far as is known without reading it.
 *
 * @param game the id of the game in whose folder it lies
 * @param name the file's name without {@code .replay}
 */
public record ReplayInfo(String game, String name, Instant savedAt, Path file) {}
