package hotplate.api.codec;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserSequence;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.deser.BeanDeserializerBase;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import java.io.IOException;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link SlotWriter} wrote. */
final class SlotReader extends JsonDeserializer<Object> implements ContextualDeserializer {
  /** What {@link #readContent} gives for a value that could not be written. */
  static final Object UNSAVED = new Object();

  private final Classes classes;
  private final JavaType declared;
  private final @Nullable BeanProperty property;
  private final InitialValue initialValue;
  private final Map<Class<?>, Plan> plans = new ConcurrentHashMap<>();
  private final boolean open;
  private final boolean leaf;
  private final ContainerReader containers;

  /** What is the same for all values of one class in this slot. */
  private record Plan(
      Class<?> type,
      Form form,
      @Nullable JsonDeserializer<Object> jackson,
      JdkValues.@Nullable Adapter<?, ?> adapter,
      @Nullable SlotReader content) {}

  /**
   * What an envelope says besides the type.
   *
   * @param present false where there is no envelope
   * @param order a comparator, or null for the natural order
   */
  record Header(
      boolean present, int id, int size, boolean initialOrder, @Nullable Comparator<?> order) {
    static final Header NONE = new Header(false, 0, 0, false, null);
  }

  /** Takes the field that the slot is, or none for an element or the whole state. */
  SlotReader(Classes classes, JavaType declared, @Nullable BeanProperty property) {
    this.classes = classes;
    this.declared = declared;
    this.property = property;
    initialValue = new InitialValue(classes, property);
    open = JdkValues.isOpen(declared.getRawClass());
    leaf = JdkValues.servesAsDeclared(declared.getRawClass());
    containers = new ContainerReader(classes, declared, initialValue);
  }

  @Override
  public JsonDeserializer<?> createContextual(
      DeserializationContext context, @Nullable BeanProperty of) {
    return of == null ? this : new SlotReader(classes, of.getType(), of);
  }

  @Override
  public @Nullable Object getNullValue(DeserializationContext context) throws JsonMappingException {
    return leaf
        ? context.findContextualValueDeserializer(declared, property).getNullValue(context)
        : null;
  }

  @Override
  public @Nullable Object getAbsentValue(DeserializationContext context)
      throws JsonMappingException {
    if (declared.hasRawClass(Optional.class)) {
      return Optional.empty();
    }
    return leaf
        ? context.findContextualValueDeserializer(declared, property).getAbsentValue(context)
        : null;
  }

  @Override
  public @Nullable Object getEmptyValue(DeserializationContext context)
      throws JsonMappingException {
    return context.findContextualValueDeserializer(declared, property).getEmptyValue(context);
  }

  @Override
  public @Nullable Object deserialize(JsonParser in, DeserializationContext context)
      throws IOException {
    JsonStreamContext place = in.getParsingContext();
    Object owner =
        (in.currentToken().isStructStart() ? place.getParent() : place).getCurrentValue();
    Object value = read(in, context, ReadPass.of(context), owner);
    return value == UNSAVED ? initialValue.in(owner) : value;
  }

  /** Reads an element, a key or a map's value, at the current token. */
  @Nullable Object readContent(JsonParser in, DeserializationContext context, ReadPass pass)
      throws IOException {
    Object value = in.hasToken(JsonToken.VALUE_NULL) ? null : read(in, context, pass, null);
    if (value == null && pass.refusesNulls) {
      throw new IOException("a list or a map holds a null");
    }
    return value;
  }

  private @Nullable Object read(
      JsonParser in, DeserializationContext context, ReadPass pass, @Nullable Object owner)
      throws IOException {
    if (pass.hasEnvelopes
        && in.hasToken(JsonToken.START_OBJECT)
        && Envelope.TYPE.equals(in.nextFieldName())) {
      return readEnvelope(in, context, pass, owner);
    }
    // An object may now have been entered, as far as its first name or its end.
    boolean scalar = in.currentToken().isScalarValue();
    Class<?> type = declared.getRawClass();
    if (!scalar && (open || type == Iterable.class)) {
      type = in.hasToken(JsonToken.START_ARRAY) ? ArrayList.class : LinkedHashMap.class;
      if (!declared.getRawClass().isAssignableFrom(type)) {
        throw Mismatch.at(in, declared.getRawClass());
      }
    } else if (open) {
      return declared
          .getRawClass()
          .cast(
              context.readValue(
                  in,
                  context.constructType(
                      declared.hasRawClass(Number.class) ? Number.class : Object.class)));
    }
    return readBody(plan(type, context), Header.NONE, in, context, pass, owner);
  }

  private @Nullable Object readEnvelope(
      JsonParser in, DeserializationContext context, ReadPass pass, @Nullable Object owner)
      throws IOException {
    String name = String.valueOf(in.nextTextValue());
    int id = 0;
    int size = 0;
    boolean initialOrder = false;
    Comparator<?> order = null;
    String key = in.nextFieldName();
    for (; key != null && !key.equals(Envelope.VALUE); key = in.nextFieldName()) {
      in.nextToken();
      switch (key) {
        case Envelope.ID -> id = in.getIntValue();
        case Envelope.SIZE -> size = pass.reserve(in.getIntValue());
        case Envelope.INITIAL_ORDER -> initialOrder = in.getBooleanValue();
        case Envelope.ORDER -> order = readOrder(in, context, pass);
        default -> throw unexpected(in);
      }
    }
    if (key == null && name.equals(Envelope.UNSAVED)) {
      return UNSAVED;
    } else if (key == null && name.equals(Envelope.REFERENCE)) {
      return follow(id, context, pass);
    } else if (key == null || in.nextToken() == JsonToken.VALUE_NULL) {
      throw unexpected(in);
    }
    Object value = pass.find(id);
    if (value != null) {
      in.skipChildren();
    } else {
      Class<?> type =
          pass.names
              .resolve(name, declared.getRawClass())
              .orElseThrow(
                  () ->
                      new IOException(
                          "the game has no "
                              + declared.getRawClass().getSimpleName()
                              + " called "
                              + name));
      pass.begin(id);
      var header = new Header(true, id, size, initialOrder, order);
      value = readBody(plan(type, context), header, in, context, pass, owner);
      if (value != null) {
        pass.register(id, value);
      }
    }
    if (in.nextToken() != JsonToken.END_OBJECT) {
      throw unexpected(in);
    }
    return value == UNSAVED ? value : declared.getRawClass().cast(value);
  }

  private @Nullable Object follow(int id, DeserializationContext context, ReadPass pass)
      throws IOException {
    Object known = pass.find(id);
    if (known != null) {
      return declared.getRawClass().cast(known);
    }
    try (JsonParser there = pass.parserAt(id)) {
      return read(there, context, pass, null);
    }
  }

  private Comparator<?> readOrder(JsonParser in, DeserializationContext context, ReadPass pass)
      throws IOException {
    Object order =
        in.hasToken(JsonToken.VALUE_NULL)
            ? UNSAVED
            : new SlotReader(classes, context.constructType(Comparator.class), null)
                .read(in, context, pass, null);
    return order instanceof Comparator<?> comparator
        ? comparator
        : ContainerReader.orderOfArrival();
  }

  private @Nullable Object readBody(
      Plan plan,
      Header header,
      JsonParser in,
      DeserializationContext context,
      ReadPass pass,
      @Nullable Object owner)
      throws IOException {
    return switch (plan.form()) {
      case LEAF -> requireNonNull(plan.jackson()).deserialize(fromStart(in, context), context);
      case ADAPTED ->
          requireNonNull(plan.adapter())
              .fromStored(requireNonNull(plan.jackson()).deserialize(in, context));
      case CLASS -> readClass(in, pass);
      case OPTIONAL ->
          elements(plan, in, context, pass).stream().filter(Objects::nonNull).findFirst();
      case ARRAY -> readArray(plan, header, in, context, pass);
      case COLLECTION, MAP -> containers.read(plan.type(), header, in, context, pass, owner);
      case FIELDS -> readFields(requireNonNull(plan.jackson()), header.id(), in, context, pass);
    };
  }

  private static Object readFields(
      JsonDeserializer<Object> jackson,
      int id,
      JsonParser in,
      DeserializationContext context,
      ReadPass pass)
      throws IOException {
    if (id != 0
        && jackson instanceof BeanDeserializerBase bean
        && bean.getValueInstantiator().canCreateUsingDefault()) {
      Object blank = pass.register(id, bean.getValueInstantiator().createUsingDefault(context));
      return jackson.deserialize(in, context, blank);
    }
    return jackson.deserialize(in, context);
  }

  private static Object readClass(JsonParser in, ReadPass pass) throws IOException {
    if (!in.hasToken(JsonToken.VALUE_STRING)) {
      throw unexpected(in);
    }
    return classCalled(in.getText(), pass);
  }

  /**
   * The value of a field of type {@code Class}, which is held to the rules of an envelope's type.
   */
  static Class<?> classCalled(String name, ReadPass pass) throws IOException {
    String listed = name.startsWith("java.") ? name.substring(name.lastIndexOf('.') + 1) : name;
    return pass.names
        .resolve(listed, Object.class)
        .orElseThrow(() -> new IOException("the game has no class called " + name));
  }

  private static Object readArray(
      Plan plan, Header header, JsonParser in, DeserializationContext context, ReadPass pass)
      throws IOException {
    Class<?> component = plan.type().getComponentType();
    var array = pass.register(header.id(), (Object[]) Array.newInstance(component, header.size()));
    List<@Nullable Object> elements = elements(plan, in, context, pass);
    if (header.id() != 0 && elements.size() != array.length) {
      throw unexpected(in);
    }
    return elements.toArray(array);
  }

  private static List<@Nullable Object> elements(
      Plan plan, JsonParser in, DeserializationContext context, ReadPass pass) throws IOException {
    if (!in.hasToken(JsonToken.START_ARRAY)) {
      throw Mismatch.at(in, plan.type());
    }
    var elements = new ArrayList<@Nullable Object>();
    while (in.nextToken() != JsonToken.END_ARRAY) {
      Object element = requireNonNull(plan.content()).readContent(in, context, pass);
      elements.add(element == UNSAVED ? null : element);
    }
    return elements;
  }

  /** Puts back the start of an object that was entered to look for an envelope. */
  private static JsonParser fromStart(JsonParser in, DeserializationContext context)
      throws IOException {
    if (!in.hasToken(JsonToken.FIELD_NAME) && !in.hasToken(JsonToken.END_OBJECT)) {
      return in;
    }
    TokenBuffer start = context.bufferForInputBuffering(in);
    start.writeStartObject();
    JsonParser whole = JsonParserSequence.createFlattened(true, start.asParser(in), in);
    whole.nextToken();
    return whole;
  }

  private Plan plan(Class<?> type, DeserializationContext context) throws IOException {
    Plan plan = plans.get(type);
    if (plan == null) {
      Form form = leaf ? Form.LEAF : Form.of(type, classes);
      if (form == Form.FIELDS
          && !declared.hasRawClass(type)
          && Classes.obstacle(type).isPresent()) {
        throw new IOException("a " + type.getName() + " is never saved");
      }
      JavaType full = Form.specialize(declared, type, context.getTypeFactory());
      JdkValues.Adapter<?, ?> adapter = JdkValues.adapter(type).orElse(null);
      JsonDeserializer<Object> jackson =
          switch (form) {
            case LEAF, FIELDS -> context.findContextualValueDeserializer(full, property);
            case ADAPTED ->
                context.findRootValueDeserializer(
                    context.constructType(requireNonNull(adapter).stored()));
            default -> null;
          };
      boolean hasContent = form == Form.ARRAY || form == Form.OPTIONAL;
      plan =
          new Plan(
              type,
              form,
              jackson,
              adapter,
              hasContent ? new SlotReader(classes, Form.contentOf(full), null) : null);
      plans.put(type, plan);
    }
    return plan;
  }

  static IOException unexpected(JsonParser in) {
    return new IOException(
        "unexpected " + in.currentToken() + " at " + in.getParsingContext().pathAsPointer());
  }
}
