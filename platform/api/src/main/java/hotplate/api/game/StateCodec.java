package hotplate.api.game;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import hotplate.api.problem.ProblemException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Writes records and plain classes as JSON, by field name. A field that the bytes lack keeps its
 * default, and one that the class lacks is skipped, so adding or dropping a field needs no
 * migration; in a record that default is 0, false or null. Transient fields are left out, and
 * Jackson's annotations apply.
 *
 * <p>A plain class needs a constructor with no parameters. Equal states must give equal bytes, so
 * declare maps and sets as {@code SortedMap} and {@code SortedSet}: the order of a hash table need
 * not survive a restore. The JDK's random generators cannot be written; keep a {@code long}
 * instead.
 *
 * <p>A codec remembers the classes that it has met. Keep it in a field of the game's provider, so
 * that it goes when the bundle does. For one thread at a time.
 */
public final class StateCodec {
  private final JsonSetter.Value nulls;
  private @Nullable ObjectMapper mapper;

  /** A codec that reads a stored null as null, wherever it stands. */
  public StateCodec() {
    this(JsonSetter.Value.empty());
  }

  private StateCodec(JsonSetter.Value nulls) {
    this.nulls = nulls;
  }

  /**
   * A codec under which damage leaves no null where none is expected. A field that is stored as
   * null keeps its initial value, and a null in a list or a map is refused. So a field that may be
   * null must start as null. A record has no initial values, and checks its own components.
   */
  public static StateCodec withoutNulls() {
    return new StateCodec(JsonSetter.Value.construct(Nulls.SKIP, Nulls.FAIL));
  }

  /**
   * The fields of an object, and of all that it refers to, as UTF-8 JSON.
   *
   * @throws IllegalArgumentException if a field cannot be written, or the references form a cycle
   */
  public byte[] write(Object state) {
    try {
      return mapper().writeValueAsBytes(state);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException("cannot write a " + state.getClass().getName(), e);
    }
  }

  /**
   * Reads what {@link #write} wrote.
   *
   * @throws ProblemException if the bytes are no such thing
   */
  public <T> T read(byte[] bytes, Class<T> type) {
    try {
      T state = mapper().readValue(bytes, type);
      if (state == null) {
        throw damaged("it is empty");
      }
      return state;
    } catch (IOException e) {
      throw damaged(String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
    }
  }

  private static ProblemException damaged(String detail) {
    return new ProblemException(
        "the game's state cannot be read (" + detail + ")", "load an earlier save");
  }

  // Made late, because starting Jackson would hold up the first frame.
  private ObjectMapper mapper() {
    if (mapper == null) {
      mapper =
          JsonMapper.builder()
              .visibility(PropertyAccessor.FIELD, Visibility.ANY)
              .visibility(PropertyAccessor.GETTER, Visibility.NONE)
              .visibility(PropertyAccessor.IS_GETTER, Visibility.NONE)
              .visibility(PropertyAccessor.SETTER, Visibility.NONE)
              .enable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
              .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
              .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
              .defaultSetterInfo(nulls)
              .build();
    }
    return mapper;
  }
}
