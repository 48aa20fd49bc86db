package hotplate.kit.save;

import hotplate.api.game.GameContext;
import hotplate.api.game.StateCodec;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A versioned JSON file in a game's storage, for what outlasts any one save: best scores, levels
 * won. A file that is damaged or too new stops no game and is never overwritten: the player is told
 * once, and new progress lasts until the game is closed.
 *
 * <p>It differs from machine to machine, so nothing read from it may reach a hashed part of a
 * snapshot during a tick. For the thread that ticks the game.
 *
 * @param <T> the class of the contents
 */
public final class ProgressFile<T extends ProgressFile.Contents> {
  /** What the file holds. A subclass adds the fields, whose initial values mean no progress. */
  public abstract static class Contents {
    private int version;

    /** Takes the version that the subclass writes, counted from 1. It reads all earlier ones. */
    protected Contents(int version) {
      this.version = version;
    }

    /** Whether what was read, once migrated, is something that the game could have written. */
    protected boolean isValid() {
      return true;
    }

    /** Brings contents that were read from an earlier version up to date. */
    protected void migrateFrom(int earlier) {}
  }

  /** Tells a file with no version from one whose version is the class's own. */
  private record Header(int version) {}

  private final GameContext context;
  private final StateCodec codec;
  private final String name;
  private final Class<T> type;
  private final Supplier<T> empty;
  private @Nullable T known;
  private boolean told;

  /** Reads nothing until it is asked. The name is one that the game's storage accepts. */
  public ProgressFile(
      GameContext context, StateCodec codec, String name, Class<T> type, Supplier<T> empty) {
    this.context = context;
    this.codec = codec;
    this.name = name;
    this.type = type;
    this.empty = empty;
  }

  /** The contents as last read or updated. Change them only through {@link #update}. */
  public T get() {
    if (known == null) {
      known = read().orElseGet(empty);
    }
    return known;
  }

  /** Reads the file again, since another copy of the game may have written it, and changes it. */
  public void update(Consumer<T> change) {
    Optional<T> stored = read();
    T contents = stored.orElseGet(this::get);
    change.accept(contents);
    known = contents;
    try {
      if (stored.isPresent()) {
        context.storage().write(name, codec.write(contents));
      }
    } catch (ProblemException e) {
      context.notice(e.problems().get(0).sentence());
    }
  }

  /** Empty if there is a file that cannot be used. */
  private Optional<T> read() {
    String cause = "this file is damaged";
    try {
      Optional<byte[]> bytes = context.storage().read(name);
      if (bytes.isEmpty()) {
        return Optional.of(empty.get());
      }
      Contents blank = empty.get();
      int version = codec.read(bytes.get(), Header.class).version();
      if (version > blank.version) {
        cause = "a newer version of the game wrote this file";
      } else if (version >= 1) {
        T read = codec.read(bytes.get(), type);
        Contents contents = read;
        if (version < blank.version) {
          contents.migrateFrom(version);
          contents.version = blank.version;
        }
        if (contents.isValid()) {
          return Optional.of(read);
        }
      }
    } catch (ProblemException e) {
      cause = "this file is damaged, or cannot be read";
    }
    if (!told) {
      told = true;
      String file = context.storage().location(name).toString();
      context.notice(
          new Problem(file, 0, cause + ", so new progress is not saved", "mend or remove it")
              .sentence());
    }
    return Optional.empty();
  }
}
