package hotplate.qubi.save;

import hotplate.api.game.Snapshot;
import hotplate.api.seat.Seats;
import hotplate.api.storage.Storage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The storage of the editor's levels and drafts. Online every machine plays the editor's ticks, and
 * the names in them come from the machine that began the game. So only that one touches its files;
 * to the others this storage is empty, and keeps nothing.
 */
public final class OwnFiles implements Storage {
  /** A local part, which no other machine is sent. */
  private static final String PART = "own-files";

  private final Storage storage;
  private boolean open;

  private OwnFiles(Storage storage, boolean open) {
    this.storage = storage;
    this.open = open;
  }

  /** For a game that begins on this machine. */
  public static OwnFiles start(Storage storage) {
    return new OwnFiles(storage, true);
  }

  public static OwnFiles restore(Storage storage, Snapshot snapshot) {
    return new OwnFiles(storage, snapshot.isLocal(PART));
  }

  public void addTo(Snapshot.Builder snapshot) {
    if (open) {
      snapshot.local(PART, new byte[0]);
    }
  }

  /** A game that is played at this screen alone is this machine's own, wherever it began. */
  public void tick(Seats seats) {
    open |= !seats.isOnline();
  }

  /** Whether this machine's files are used. */
  public boolean isOpen() {
    return open;
  }

  @Override
  public Optional<byte[]> read(String name) {
    return open ? storage.read(name) : Optional.empty();
  }

  @Override
  public void write(String name, byte[] bytes) {
    if (open) {
      storage.write(name, bytes);
    }
  }

  @Override
  public void delete(String name) {
    if (open) {
      storage.delete(name);
    }
  }

  @Override
  public List<String> names(String prefix) {
    return open ? storage.names(prefix) : List.of();
  }

  @Override
  public Path location(String name) {
    return storage.location(name);
  }

  @Override
  public void export(Path file, byte[] bytes) {
    if (open) {
      storage.export(file, bytes);
    }
  }
}
