package hotplate.host.online;

import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.storage.AtomicFiles;
import hotplate.api.words.Text;
import hotplate.host.online.wire.Message;
import hotplate.host.run.HostServices;
import hotplate.host.simulation.GameState;
import hotplate.host.store.FileProblems;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** Keeps both sides of a desync, and names the first field in which they differ. */
final class DesyncReport {
  /** A game that differs every second must not fill the disk or the screen. */
  private static final int MOST_KEPT = 3;

  private final HostServices services;
  private int count;
  private long tick;
  private @Nullable GameState own;

  DesyncReport(HostServices services) {
    this.services = services;
  }

  int count() {
    return count;
  }

  /** Notes this machine's state at a tick whose digest differs from the host's. */
  void open(long differedAtTick, Optional<GameState> state) {
    count++;
    tick = differedAtTick;
    own = state.orElse(null);
  }

  /** Takes the host's state at that tick, if it still had it. */
  void close(Launch launch, Optional<GameState> hosts) {
    GameState mine = own;
    own = null;
    if (mine == null || count > MOST_KEPT) {
      return;
    }
    String field =
        hosts
            .flatMap(theirs -> mine.snapshot().firstDifference(theirs.snapshot()))
            .map(name -> ", first in " + Message.printable(name, Message.MAX_SENTENCE_LENGTH))
            .orElse("");
    Path folder = services.folders().logs().resolve("desync-" + launch.game() + "-" + count);
    String kept = Text.format("Both snapshots are in {0}.", folder);
    try {
      write(folder.resolve("guest.zip"), mine.snapshot());
      if (hosts.isPresent()) {
        write(folder.resolve("host.zip"), hosts.get().snapshot());
      }
    } catch (IOException e) {
      kept = String.valueOf(FileProblems.unwritable(folder, e).getMessage());
    }
    services
        .notices()
        .warn(
            Text.format(
                    "The game differed from the host's at tick {0}; it goes on from the host's state.",
                    tick + field)
                + " "
                + kept);
  }

  private static void write(Path file, Snapshot snapshot) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      int number = 0;
      for (String name : snapshot.names()) {
        zip.putNextEntry(new ZipEntry(number++ + "-" + name.replaceAll("[^\\w-]", "_")));
        zip.write(snapshot.part(name));
      }
    }
    AtomicFiles.write(file, bytes.toByteArray());
  }
}
