package hotplate.host.store;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.Launch;
import hotplate.api.game.StateCodec;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import hotplate.host.simulation.GameState;
import java.nio.file.Path;
import java.time.Instant;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A saved game.
 *
 * @param local whether the paths in it were chosen on this machine; one that is not has no local
 *     parts, and no path in its launch is opened
 */
public record Save(Launch launch, String caption, Instant savedAt, GameState state, boolean local) {
  private static final String KIND = Text.mark("save");
  private static final int FORMAT = 2;

  /** About 30,000 years. An instant reaches further than any date that the menu could show. */
  private static final long MAX_EPOCH_SECONDS = 1_000_000_000_000L;

  /** Format 1 names no machine, and counts as this one's. */
  private record Manifest(
      String kind,
      int format,
      Launch launch,
      String caption,
      String savedAt,
      @Nullable String machine,
      @Nullable String name,
      Archive.Parts snapshot) {}

  /** With the name as it was typed, since that of the file is in lower case. */
  record Named(Save save, @Nullable String name) {}

  public Save {
    state = local ? state : state.withoutLocal();
  }

  /** Takes this machine's id. */
  static Save read(Path file, StateCodec codec, Supplier<String> machine) {
    return readNamed(file, codec, machine).save();
  }

  static Named readNamed(Path file, StateCodec codec, Supplier<String> machine) {
    return Archive.read(
        file,
        codec,
        KIND,
        FORMAT,
        archive -> {
          Manifest manifest = archive.manifest(Manifest.class);
          Instant savedAt = Instant.parse(manifest.savedAt());
          Archive.require(Math.abs(savedAt.getEpochSecond()) < MAX_EPOCH_SECONDS);
          var save =
              new Save(
                  Archive.checked(manifest.launch()),
                  requireNonNull(manifest.caption()),
                  savedAt,
                  archive.state("", manifest.snapshot()),
                  manifest.format() == 1 || machine.get().equals(manifest.machine()));
          return new Named(save, manifest.name());
        });
  }

  /**
   * The file's bytes.
   *
   * @throws ProblemException if they would be too many to be read again
   */
  byte[] toBytes(StateCodec codec, String machine, String name) {
    var archive = new Archive(codec);
    Archive.Parts parts = archive.put("", state);
    archive.putManifest(
        new Manifest(
            KIND, FORMAT, launch, caption, savedAt.toString(), local ? machine : "", name, parts));
    if (archive.byteCount() > Archive.MAX_BYTES) {
      throw new ProblemException(
          "the game cannot be saved, since a save may hold 512 MB at most",
          "its author must make its snapshot smaller");
    }
    return archive.zip();
  }
}
