package hotplate.api.game;

import hotplate.api.codec.GraphCodec;
import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Writes records and plain classes as JSON, by field name. A field that the bytes lack keeps its
 * default, and one that the class lacks is skipped, so adding or dropping a field needs no
 * migration; in a record, or a class with no empty constructor, that default is 0, false or null.
 * Static and transient fields are left out, and Jackson's annotations apply.
 *
 * <p>Ordinary state comes back as it was: a subclass in a field of its supertype, random
 * generators, the order of a collection, an object that two fields refer to, and cycles. Where a
 * field's declared type does not say what it holds, the class's name is written, so renaming that
 * class needs a migration. Only the game's own classes, and a short list of values, are read by
 * name.
 *
 * <p>What cannot be saved, such as a lambda, is logged as a warning with its path and a remedy,
 * once, by the first {@link #write} that meets it. After a restore such a field has its initial
 * value.
 *
 * <p>A codec remembers the classes that it has met. Keep it in a field of the game's provider, so
 * that it goes when the bundle does. Safe on any thread.
 */
public final class StateCodec {
  private final boolean refusesNulls;
  private final Consumer<String> warnings;
  private @Nullable GraphCodec graphs;

  /** A codec that reads a stored null as null, wherever it stands. */
  public StateCodec() {
    this(false, StateCodec::log);
  }

  StateCodec(boolean refusesNulls, Consumer<String> warnings) {
    this.refusesNulls = refusesNulls;
    this.warnings = warnings;
  }

  /**
   * A codec under which damage leaves no null where none is expected. A field that is stored as
   * null keeps its initial value, and a null in a list or a map is refused. So a field that may be
   * null must start as null. A record has no initial values, and checks its own components.
   */
  public static StateCodec withoutNulls() {
    return new StateCodec(true, StateCodec::log);
  }

  /**
   * The fields of an object, and of all that it refers to, as UTF-8 JSON.
   *
   * @throws IllegalArgumentException if Jackson's annotations on a class conflict, or a serializer
   *     that they name throws
   */
  public byte[] write(Object state) {
    try {
      return graphs().write(state);
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot write a " + state.getClass().getName(), e);
    }
  }

  /**
   * Reads what {@link #write} wrote. A collection that was written by itself is read as an array.
   *
   * @throws ProblemException if the bytes are no such thing
   */
  @SuppressWarnings("unchecked") // Class.cast would refuse the box of a primitive type.
  public <T> T read(byte[] bytes, Class<T> type) {
    Object state;
    try {
      state = graphs().read(bytes, type);
    } catch (IOException | RuntimeException e) {
      throw damaged(String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
    }
    if (state == null) {
      throw damaged("it is empty");
    }
    return (T) state;
  }

  private static ProblemException damaged(String detail) {
    return new ProblemException(
        "the game's state cannot be read: " + detail, "load an earlier save");
  }

  private static void log(String warning) {
    LoggerFactory.getLogger(StateCodec.class).warn("{}", warning);
  }

  // Made late, because starting Jackson would hold up the first frame.
  private synchronized GraphCodec graphs() {
    if (graphs == null) {
      graphs = new GraphCodec(refusesNulls, warnings);
    }
    return graphs;
  }
}
