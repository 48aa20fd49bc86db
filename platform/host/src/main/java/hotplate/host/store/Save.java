package hotplate.host.store;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import java.nio.file.Path;
import java.time.Instant;

/** A saved game. */
public record Save(Launch launch, String caption, Instant savedAt, Snapshot snapshot) {
  private static final String KIND = "save";
  private static final int FORMAT = 1;

  /** About 30,000 years. An instant reaches further than any date that the menu could show. */
  private static final long MAX_EPOCH_SECONDS = 1_000_000_000_000L;

  private record Manifest(
      String kind,
      int format,
      Launch launch,
      String caption,
      String savedAt,
      Archive.Parts snapshot) {}

  static Save read(Path file, StateCodec codec) {
    return Archive.read(
        file,
        codec,
        KIND,
        FORMAT,
        archive -> {
          Manifest manifest = archive.manifest(Manifest.class);
          Instant savedAt = Instant.parse(manifest.savedAt());
          Archive.require(Math.abs(savedAt.getEpochSecond()) < MAX_EPOCH_SECONDS);
          return new Save(
              Archive.checked(manifest.launch()),
              requireNonNull(manifest.caption()),
              savedAt,
              archive.snapshot("state/", manifest.snapshot()));
        });
  }

  byte[] toBytes(StateCodec codec) {
    var archive = new Archive(codec);
    return archive.zip(
        new Manifest(
            KIND, FORMAT, launch, caption, savedAt.toString(), archive.put("state/", snapshot)));
  }
}
