package hotplate.api.codec;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializable;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.deser.DefaultDeserializationContext;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.type.TypeFactory;
import com.fasterxml.jackson.databind.util.LRUMap;
import com.fasterxml.jackson.databind.util.LookupCache;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes and reads an object with all that it refers to. Safe on any thread. */
public final class GraphCodec {
  private final Classes classes = new Classes();
  private final Constants constants = new Constants();
  private final Map<JavaType, SlotWriter> rootWriters = new ConcurrentHashMap<>();
  private final Map<Class<?>, SlotReader> rootReaders = new ConcurrentHashMap<>();
  private final Warnings warnings;
  private final boolean refusesNulls;
  private final ObjectMapper mapper;

  /** Each field that cannot be saved whole goes to {@code warnings} once, as a sentence. */
  public GraphCodec(boolean refusesNulls, Consumer<String> warnings) {
    this.refusesNulls = refusesNulls;
    this.warnings = new Warnings(warnings);
    LookupCache<Object, JavaType> types = new LRUMap<>(16, 400);
    mapper =
        JsonMapper.builder()
            // Jackson's shared cache of types would keep a swapped-out game's classes loaded.
            .typeFactory(TypeFactory.defaultInstance().withCache(types))
            .annotationIntrospector(new SlotIntrospector(classes))
            .addModule(Instantiators.module())
            .visibility(PropertyAccessor.FIELD, Visibility.ANY)
            .visibility(PropertyAccessor.GETTER, Visibility.NONE)
            .visibility(PropertyAccessor.IS_GETTER, Visibility.NONE)
            .visibility(PropertyAccessor.SETTER, Visibility.NONE)
            .enable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
            .defaultSetterInfo(
                refusesNulls
                    ? JsonSetter.Value.construct(Nulls.SKIP, Nulls.FAIL)
                    : JsonSetter.Value.empty())
            .build();
  }

  public byte[] write(Object state) throws IOException {
    return requireNonNull(DeepStack.ifNeeded(() -> writeHere(state)));
  }

  /** Null if the bytes say so. Bad bytes may also give any unchecked exception. */
  public @Nullable Object read(byte[] bytes, Class<?> type) throws IOException {
    return DeepStack.ifNeeded(() -> readHere(bytes, type));
  }

  /** Takes a second pass if the first finds an object that is referred to twice. */
  private byte[] writeHere(Object state) throws IOException {
    JavaType type = rootType(state);
    var names = new TypeNames(state.getClass());
    var first = new WritePass(state, names, warnings, refusesNulls, this::newContext, Set.of());
    byte[] bytes = write(state, type, first);
    Set<Object> shared = first.metTwice();
    if (shared.isEmpty()) {
      return bytes;
    }
    Set<Object> constant = constants.among(shared, first.classesMet());
    return write(
        state,
        type,
        new WritePass(state, names, warnings, refusesNulls, this::newContext, constant)
            .numbering(shared));
  }

  private @Nullable Object readHere(byte[] bytes, Class<?> type) throws IOException {
    try (JsonParser parser = mapper.createParser(bytes)) {
      DefaultDeserializationContext context = newContext(parser);
      var pass = new ReadPass(bytes, new TypeNames(type), refusesNulls, mapper);
      context.setAttribute(ReadPass.class, pass);
      JsonToken first = parser.nextToken();
      if (first == null || first == JsonToken.VALUE_NULL) {
        return null;
      }
      JavaType declared = mapper.constructType(type);
      JsonDeserializer<Object> reader =
          classes.isLeftToJackson(declared)
              ? context.findRootValueDeserializer(declared)
              : rootReaders.computeIfAbsent(type, key -> new SlotReader(classes, declared, null));
      Object state;
      try {
        state = reader.deserialize(parser, context);
      } catch (IOException | ClassCastException e) {
        Optional<String> words = Mismatch.explain(type, parser, e);
        if (words.isPresent()) {
          throw new IOException(words.get(), e);
        }
        throw e;
      }
      context.checkUnresolvedObjectId();
      pass.finish();
      return state;
    }
  }

  private byte[] write(Object state, JavaType type, WritePass pass) throws IOException {
    return mapper.writeValueAsBytes(
        new JsonSerializable.Base() {
          @Override
          public void serialize(JsonGenerator out, SerializerProvider provider) throws IOException {
            provider.setAttribute(WritePass.class, pass);
            if (classes.isLeftToJackson(type)) {
              provider.defaultSerializeValue(state, out);
            } else {
              rootWriters
                  .computeIfAbsent(type, key -> new SlotWriter(classes, key, null, "the state"))
                  .serialize(state, out, provider);
            }
          }

          @Override
          public void serializeWithType(
              JsonGenerator out, SerializerProvider provider, TypeSerializer unused)
              throws IOException {
            serialize(out, provider);
          }
        });
  }

  /** A collection of one class of element is declared so, since it is read back as an array. */
  private JavaType rootType(Object state) {
    if (state instanceof Collection<?> all && Classes.isJdk(state.getClass())) {
      List<Class<?>> kinds =
          all.stream().filter(Objects::nonNull).<Class<?>>map(Classes::of).distinct().toList();
      return mapper
          .getTypeFactory()
          .constructCollectionLikeType(
              Containers.kindOf(state, Object.class),
              kinds.size() == 1 && !Containers.isContainer(kinds.get(0))
                  ? kinds.get(0)
                  : Object.class);
    }
    return mapper.constructType(
        state instanceof Map && Classes.isJdk(state.getClass())
            ? Containers.kindOf(state, Object.class)
            : Classes.of(state));
  }

  private DefaultDeserializationContext newContext() {
    return newContext(null);
  }

  private DefaultDeserializationContext newContext(@Nullable JsonParser parser) {
    return ((DefaultDeserializationContext) mapper.getDeserializationContext())
        .createInstance(mapper.getDeserializationConfig(), parser, null);
  }
}
