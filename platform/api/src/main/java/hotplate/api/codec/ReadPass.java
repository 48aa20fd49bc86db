package hotplate.api.codec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What one reading of the state remembers: the objects with ids, and the work left for the end. */
final class ReadPass {
  /** Of all hash tables together, beyond those that their elements need. */
  static final int MOST_BUCKETS = 1 << 24;

  final TypeNames names;
  final boolean refusesNulls;

  /** False for most state, whose slots then need not look for one. */
  final boolean hasEnvelopes;

  private final byte[] bytes;
  private final ObjectMapper mapper;
  private final Map<Integer, Object> objects = new HashMap<>();
  private final Set<Integer> begun = new HashSet<>();
  private final List<Runnable> atEnd = new ArrayList<>();
  private @Nullable Map<Integer, Integer> offsets;
  private long reserved;

  ReadPass(byte[] bytes, TypeNames names, boolean refusesNulls, ObjectMapper mapper) {
    this.bytes = bytes;
    this.names = names;
    this.refusesNulls = refusesNulls;
    this.mapper = mapper;
    hasEnvelopes = new String(bytes, ISO_8859_1).contains("\"" + Envelope.TYPE + "\"");
  }

  static ReadPass of(DeserializationContext context) {
    return (ReadPass) context.getAttribute(ReadPass.class);
  }

  @Nullable Object find(int id) {
    return objects.get(id);
  }

  /** Refuses an object that is needed before it can exist. */
  void begin(int id) throws IOException {
    if (id != 0 && !begun.add(id)) {
      throw new IOException("the object " + id + " is made from itself");
    }
  }

  /** To be called before an object's contents are read, since they may refer to it. */
  <T> T register(int id, T object) {
    if (id != 0) {
      objects.put(id, object);
    }
    return object;
  }

  /**
   * A parser at the envelope of an object that was passed over, with a field that has since gone.
   */
  JsonParser parserAt(int id) throws IOException {
    if (offsets == null) {
      offsets = new HashMap<>();
      // Within a JSON string each quote is escaped, so this finds envelopes alone.
      Matcher envelope =
          Pattern.compile(Pattern.quote(Envelope.OPENING) + "\"[^\"]*+\",\"id\":(\\d{1,9}),")
              .matcher(new String(bytes, ISO_8859_1));
      while (envelope.find()) {
        offsets.putIfAbsent(Integer.valueOf(envelope.group(1)), envelope.start());
      }
    }
    Integer offset = offsets.get(id);
    if (offset == null) {
      throw new IOException("it refers to an object " + id + " that it does not hold");
    }
    JsonParser parser = mapper.createParser(bytes, offset, bytes.length - offset);
    parser.nextToken();
    return parser;
  }

  /** Refuses sizes that no state of this length needs, before the memory is taken. */
  int reserve(int size) throws IOException {
    reserved += size;
    if (size < 0 || reserved > MOST_BUCKETS + (long) bytes.length) {
      throw new IOException("its tables are too large");
    }
    return size;
  }

  void atEnd(Runnable work) {
    atEnd.add(work);
  }

  void finish() {
    atEnd.forEach(Runnable::run);
  }
}
