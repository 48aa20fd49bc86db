package hotplate.host.store;

import hotplate.api.problem.ProblemException;
import hotplate.api.storage.Storage;
import hotplate.host.simulation.Effect;
import hotplate.host.simulation.StorageOverlay;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * A game's storage that writes on another thread, in order, so that a slow disk costs no frame.
 * Reads see what has yet to be written. A write that the disk refuses is reported, and tried again
 * with the next one; deletes wait for it, since they may remove the only other copy.
 */
public final class BackgroundStorage implements Storage {
  private static final String RESCUED = "unsaved/";

  private final Storage disk;
  private final Executor writer;
  private final Consumer<String> warnings;
  private final List<Effect> pending = new CopyOnWriteArrayList<>();
  private CompletableFuture<?> writing = CompletableFuture.completedFuture(null);
  private String lastWarning = "";

  /** The executor must run one task at a time, in order. */
  public BackgroundStorage(Storage disk, Executor writer, Consumer<String> warnings) {
    this.disk = disk;
    this.writer = writer;
    this.warnings = warnings;
  }

  /** Queues a write, a delete or an export. */
  public void apply(Effect effect) {
    pending.add(effect);
    writing = CompletableFuture.runAsync(this::drain, writer);
  }

  /** Waits until everything is on disk, or has been refused once more. */
  public void flush() {
    writing.join();
    if (!pending.isEmpty()) {
      CompletableFuture.runAsync(this::drain, writer).join();
    }
  }

  private void drain() {
    var refused = new ArrayList<Effect>();
    for (Effect effect : List.copyOf(pending)) {
      // Only the last word on a name is worth keeping for another try.
      for (Effect older : List.copyOf(refused)) {
        if (target(older).equals(target(effect))) {
          refused.remove(older);
          pending.remove(older);
        }
      }
      if ((effect instanceof Effect.Delete && !refused.isEmpty()) || !store(effect)) {
        refused.add(effect);
      } else {
        pending.remove(effect);
      }
    }
    lastWarning = refused.isEmpty() ? "" : lastWarning;
  }

  private Path target(Effect effect) {
    if (effect instanceof Effect.Export export) {
      return export.file();
    }
    return location(
        effect instanceof Effect.Write write ? write.name() : ((Effect.Delete) effect).name());
  }

  private boolean store(Effect effect) {
    try {
      if (effect instanceof Effect.Write write) {
        disk.write(write.name(), write.bytes());
      } else if (effect instanceof Effect.Delete delete) {
        disk.delete(delete.name());
      } else if (effect instanceof Effect.Export export) {
        exportOrRescue(export);
      }
      return true;
    } catch (ProblemException e) {
      String warning = String.valueOf(e.getMessage());
      if (!warning.equals(lastWarning)) {
        warnings.accept(warning);
      }
      lastWarning = warning;
      return false;
    }
  }

  /** The game believes the file written, and may drop its own copy; so one is kept for it. */
  private void exportOrRescue(Effect.Export export) {
    try {
      disk.export(export.file(), export.bytes());
    } catch (ProblemException refusal) {
      String name =
          RESCUED
              + System.currentTimeMillis()
              + "-"
              + String.valueOf(export.file().getFileName()).replaceAll("[^\\w.-]", "_");
      try {
        disk.write(name, export.bytes());
      } catch (ProblemException again) {
        refusal.addSuppressed(again);
        throw refusal;
      }
      warnings.accept(refusal.getMessage() + " A copy is in " + location(name) + ".");
    }
  }

  @Override
  public Optional<byte[]> read(String name) {
    return StorageOverlay.read(disk, List.copyOf(pending), name);
  }

  @Override
  public List<String> names(String prefix) {
    return StorageOverlay.names(disk, List.copyOf(pending), prefix);
  }

  @Override
  public Path location(String name) {
    return disk.location(name);
  }

  @Override
  public void write(String name, byte[] bytes) {
    apply(new Effect.Write(name, bytes));
  }

  @Override
  public void delete(String name) {
    apply(new Effect.Delete(name));
  }

  @Override
  public void export(Path file, byte[] bytes) {
    apply(new Effect.Export(file, bytes));
  }
}
