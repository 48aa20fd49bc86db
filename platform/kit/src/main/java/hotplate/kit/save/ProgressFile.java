package hotplate.kit.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.game.GameContext;
import hotplate.api.game.StateCodec;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What outlasts any one save, such as best scores and levels won: a plain class of the game's, kept
 * as a versioned JSON file in its storage. A new field takes its initial value. A file that is
 * damaged or too new stops no game and is never overwritten: the player is told once, and new
 * progress lasts until the game is closed.
 *
 * <p>It differs from machine to machine, so a tick may update it but must copy nothing from it into
 * the state. For the thread that ticks the game.
 *
 * @param <T> the class of the contents
 */
public final class ProgressFile<T> {
  /** A codec is slow to make. Each class holds its own, so that both go when the bundle does. */
  private static final ClassValue<StateCodec> CODECS =
      new ClassValue<>() {
        @Override
        protected StateCodec computeValue(Class<?> type) {
          return StateCodec.withoutNulls();
        }
      };

  private record Header(int version) {}

  private final GameContext context;
  private final String name;
  private final Supplier<T> empty;
  private final int version;
  private final ObjIntConsumer<T> migration;
  private final Predicate<T> validity;
  private @Nullable T known;
  private boolean told;

  private ProgressFile(
      GameContext context,
      String name,
      Supplier<T> empty,
      int version,
      ObjIntConsumer<T> migration,
      Predicate<T> validity) {
    this.context = context;
    this.name = name;
    this.empty = empty;
    this.version = version;
    this.migration = migration;
    this.validity = validity;
  }

  /**
   * Reads nothing until it is asked.
   *
   * @param name the file's, such as {@code best.json}
   * @param empty makes the contents of a player with no progress; its class has no field called
   *     {@code version}
   */
  public static <T> ProgressFile<T> of(GameContext context, String name, Supplier<T> empty) {
    return new ProgressFile<>(context, name, empty, 1, (contents, from) -> {}, contents -> true);
  }

  /**
   * The same in a later version than 1, for when a field has changed its meaning.
   *
   * @param migration brings contents up to date, given the earlier version that they were read from
   */
  public ProgressFile<T> withVersion(int current, ObjIntConsumer<T> migration) {
    if (current < 1) {
      throw new IllegalArgumentException("a version counts from 1, not " + current);
    }
    return new ProgressFile<>(context, name, empty, current, migration, validity);
  }

  /** The same, taking a file for damaged unless its contents pass this test. */
  public ProgressFile<T> withCheck(Predicate<T> isValid) {
    return new ProgressFile<>(context, name, empty, version, migration, isValid);
  }

  /** The contents as last read or updated. Change them only through {@link #update}. */
  public T get() {
    if (known == null) {
      known = read().orElseGet(empty);
    }
    return known;
  }

  /**
   * Reads the file again, since another copy of the game may have written it, changes it and writes
   * it. Call it when something is achieved, and not in every tick.
   */
  public void update(Consumer<T> change) {
    Optional<T> stored = read();
    T contents = stored.orElseGet(this::get);
    change.accept(contents);
    known = contents;
    try {
      if (stored.isPresent()) {
        context.storage().write(name, withHeader(contents));
      }
    } catch (ProblemException e) {
      context.notice(e.problems().get(0).sentence());
    }
  }

  private byte[] withHeader(T contents) {
    String json = new String(CODECS.get(contents.getClass()).write(contents), UTF_8);
    if (!json.startsWith("{")
        || Stream.of(contents.getClass().getDeclaredFields())
            .anyMatch(field -> field.getName().equals("version"))) {
      throw new IllegalArgumentException(
          "progress is a class with fields, and none called version, unlike "
              + contents.getClass().getName());
    }
    return ("{\"version\":" + version + (json.equals("{}") ? "" : ",") + json.substring(1))
        .getBytes(UTF_8);
  }

  /** Empty if there is a file that cannot be used. */
  private Optional<T> read() {
    String cause = "this file is damaged";
    try {
      T blank = empty.get();
      Optional<byte[]> bytes = context.storage().read(name);
      if (bytes.isEmpty()) {
        return Optional.of(blank);
      }
      @SuppressWarnings("unchecked") // It is the class of a T.
      var type = (Class<? extends T>) blank.getClass();
      StateCodec codec = CODECS.get(type);
      int stored = codec.read(bytes.get(), Header.class).version();
      if (stored > version) {
        cause = "a newer version of the game wrote this file";
      } else if (stored >= 1) {
        T contents = codec.read(bytes.get(), type);
        boolean whole = lostNothing(bytes.get(), contents);
        if (stored < version) {
          migration.accept(contents, stored);
        }
        if (whole && validity.test(contents)) {
          return Optional.of(contents);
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

  /** The codec puts a field's initial value in place of a null, and that would be written back. */
  private static boolean lostNothing(byte[] json, Object read) {
    if (!new String(json, UTF_8).contains("null")) {
      return true;
    }
    var plain = new StateCodec();
    return Arrays.equals(plain.write(plain.read(json, read.getClass())), plain.write(read));
  }
}
