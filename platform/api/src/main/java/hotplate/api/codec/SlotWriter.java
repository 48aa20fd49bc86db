package hotplate.api.codec;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.ser.ContextualSerializer;
import hotplate.api.codec.Warnings.Loss;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Writes whatever stands in one slot, with an {@link Envelope} if the declared type is not enough.
 */
final class SlotWriter extends JsonSerializer<Object> implements ContextualSerializer {
  /** A little short of the nesting that Jackson reads. */
  private static final int DEEPEST = 990;

  private static final Loss TOO_DEEP =
      new Loss("it is nested more than " + DEEPEST + " deep", "keep a long chain in a list");
  private static final Loss ENDLESS =
      new Loss(
          "it contains itself through immutable objects alone", "refer to it by an id or an index");
  private static final Loss STRAY_INNER =
      new Loss(
          "it is of an inner class, and the object around it does not hold it",
          "make the class static");
  private static final Loss NULL_REFUSED =
      new Loss(
          "this codec refuses a null in a list or a map",
          "leave the null out, or use new StateCodec()");
  private static final Loss UNTYPED_CONTENT =
      new Loss("an AtomicReference keeps only the declared type of its value", "use a plain field");

  private static final Loss RELATIVE_PATH =
      new Loss("a relative Path or File comes back absolute", "keep it as a String");

  private final Classes classes;
  private final JavaType declared;
  private final @Nullable BeanProperty property;
  private final String field;
  private final Map<Class<?>, Plan> plans = new ConcurrentHashMap<>();
  private final boolean open;
  private final boolean leaf;
  private final ContainerWriter containers;

  /**
   * What is the same for all values of one class in this slot.
   *
   * @param referable whether a second mention is written as a reference
   * @param obstacle why nothing can be written
   * @param flaw what is lost of what is written
   */
  private record Plan(
      Class<?> type,
      Form form,
      boolean referable,
      @Nullable JsonSerializer<Object> jackson,
      JdkValues.@Nullable Adapter<?, ?> adapter,
      @Nullable SlotWriter content,
      @Nullable Field outer,
      @Nullable Loss obstacle,
      @Nullable Loss flaw) {}

  /**
   * Takes the field that the slot is, or none for an element or the whole state.
   *
   * @param field tells one field's warnings from another's
   */
  SlotWriter(Classes classes, JavaType declared, @Nullable BeanProperty property, String field) {
    this.classes = classes;
    this.declared = declared;
    this.property = property;
    this.field = field;
    open = JdkValues.isOpen(declared.getRawClass());
    leaf = JdkValues.servesAsDeclared(declared.getRawClass());
    containers = new ContainerWriter(classes, declared, property, field);
  }

  @Override
  public JsonSerializer<?> createContextual(
      SerializerProvider provider, @Nullable BeanProperty of) {
    return of == null
        ? this
        : new SlotWriter(
            classes,
            of.getType(),
            of,
            of.getMember().getDeclaringClass().getName() + "." + of.getName());
  }

  @Override
  public boolean isEmpty(SerializerProvider provider, @Nullable Object value) {
    try {
      return value == null
          || provider.findValueSerializer(value.getClass(), property).isEmpty(provider, value);
    } catch (JsonMappingException e) {
      return false;
    }
  }

  @Override
  public void serialize(Object value, JsonGenerator out, SerializerProvider provider)
      throws IOException {
    write(value, out, provider, WritePass.of(provider));
  }

  /** Writes an element, a key or a map's value. */
  void writeContent(
      @Nullable Object value, JsonGenerator out, SerializerProvider provider, WritePass pass)
      throws IOException {
    if (value != null) {
      write(value, out, provider, pass);
      return;
    }
    if (pass.refusesNulls) {
      pass.warn(field, out, NULL_REFUSED);
    }
    out.writeNull();
  }

  private void write(Object value, JsonGenerator out, SerializerProvider provider, WritePass pass)
      throws IOException {
    Plan plan = plans.get(value.getClass());
    if (plan == null) {
      plan = plan(Classes.of(value), provider);
      plans.put(value.getClass(), plan);
    }
    boolean referable = plan.referable() && !isEmptyArray(value) && !pass.isConstant(value);
    Loss obstacle = plan.obstacle();
    if (out.getOutputContext().getNestingDepth() > DEEPEST) {
      obstacle = TOO_DEEP;
    } else if (!referable && plan.form() != Form.LEAF && pass.isEndless(value)) {
      obstacle = ENDLESS;
    }
    if (obstacle != null) {
      writeUnsaved(obstacle, out, pass);
      return;
    }
    warnOfFlaws(value, plan, out, pass);
    boolean container = plan.form() == Form.COLLECTION || plan.form() == Form.MAP;
    ContainerWriter.Layout layout =
        container ? containers.layOut(value, out, provider, pass) : null;
    Class<?> type = layout != null ? layout.kind() : plan.type();
    boolean implied =
        layout != null
            ? layout.implied()
            : leaf || declared.hasRawClass(type) || (open && JdkValues.isNatural(value));
    int id = referable ? pass.idOf(value) : 0;
    String name = null;
    if (!implied || id != 0) {
      name = pass.names.nameOf(type, declared.getRawClass()).orElse(null);
      if (name == null) {
        writeUnsaved(foreign(type), out, pass);
        return;
      }
    }
    if (referable && pass.meetAgain(value)) {
      open(Envelope.REFERENCE, out);
      out.writeNumberField(Envelope.ID, id);
      out.writeEndObject();
      return;
    }
    pass.enter(value, referable);
    if (name != null) {
      open(name, out);
      if (id != 0) {
        out.writeNumberField(Envelope.ID, id);
      }
      if (layout != null) {
        containers.writeHeader(layout, out, provider, pass);
      } else if (id != 0 && value instanceof Object[] array) {
        out.writeNumberField(Envelope.SIZE, array.length);
      }
      out.writeFieldName(Envelope.VALUE);
    }
    if (layout != null) {
      containers.writeBody(value, layout, out, provider, pass);
    } else {
      writeBody(value, plan, out, provider, pass);
    }
    if (name != null) {
      out.writeEndObject();
    }
    pass.leave();
  }

  private void writeBody(
      Object value, Plan plan, JsonGenerator out, SerializerProvider provider, WritePass pass)
      throws IOException {
    switch (plan.form()) {
      case ADAPTED ->
          provider.defaultSerializeValue(requireNonNull(plan.adapter()).toStored(value), out);
      case ARRAY, OPTIONAL -> {
        out.writeStartArray();
        for (Object element :
            value instanceof Optional<?> some ? some.stream().toArray() : (Object[]) value) {
          requireNonNull(plan.content()).writeContent(element, out, provider, pass);
        }
        out.writeEndArray();
      }
      case CLASS -> {
        Optional<String> name = pass.names.nameOf((Class<?>) value, Object.class);
        if (name.isPresent()) {
          out.writeString(((Class<?>) value).getName());
        } else {
          writeUnsaved(foreign((Class<?>) value), out, pass);
        }
      }
      default -> requireNonNull(plan.jackson()).serialize(value, out, provider);
    }
  }

  private void warnOfFlaws(Object value, Plan plan, JsonGenerator out, WritePass pass)
      throws IOException {
    if (plan.flaw() != null) {
      pass.warn(field, out, plan.flaw());
    }
    if (leaf
        && ((value instanceof Path path && !path.isAbsolute())
            || (value instanceof File file && !file.isAbsolute()))) {
      pass.warn(field, out, RELATIVE_PATH);
    }
    if (leaf && value instanceof AtomicReference<?> holder) {
      Object held = holder.get();
      if (held != null
          && !JdkValues.isNatural(held)
          && !Containers.isContainer(held.getClass())
          && !Form.contentOf(declared).hasRawClass(Classes.of(held))) {
        pass.warn(field, out, UNTYPED_CONTENT);
      }
    }
    Field outer = plan.outer();
    try {
      if (outer != null
          && outer.get(value) != Instantiators.nearest(outer.getType(), out.getOutputContext())) {
        pass.warn(field, out, STRAY_INNER);
      }
    } catch (IllegalAccessException e) {
      throw new IOException(e);
    }
  }

  private Plan plan(Class<?> type, SerializerProvider provider) throws JsonMappingException {
    Form form = leaf ? Form.LEAF : Form.of(type, classes);
    JavaType full = Form.specialize(declared, type, provider.getTypeFactory());
    Loss obstacle =
        switch (form) {
          case FIELDS -> Classes.obstacle(type).orElse(null);
          case COLLECTION, MAP -> ContainerWriter.obstacle(type);
          default -> null;
        };
    boolean fields = form == Form.FIELDS && obstacle == null;
    JdkValues.Adapter<?, ?> adapter = JdkValues.adapter(type).orElse(null);
    boolean referable =
        switch (form) {
          case LEAF -> JdkValues.isMutableScalar(type);
          case ADAPTED -> requireNonNull(adapter).mutable();
          case CLASS, OPTIONAL -> false;
          case ARRAY -> true;
          case COLLECTION, MAP -> !Containers.isReadOnly(type);
          case FIELDS -> fields && Classes.hasIdentity(type);
        };
    return new Plan(
        type,
        form,
        referable,
        fields || form == Form.LEAF ? provider.findPrimaryPropertySerializer(full, property) : null,
        adapter,
        form == Form.ARRAY || form == Form.OPTIONAL
            ? new SlotWriter(classes, Form.contentOf(full), null, field)
            : null,
        fields ? Classes.outerField(type).orElse(null) : null,
        obstacle,
        fields
            ? Classes.partialLoss(type).orElse(null)
            : form == Form.COLLECTION || form == Form.MAP ? ContainerWriter.flaw(type) : null);
  }

  private void writeUnsaved(Loss loss, JsonGenerator out, WritePass pass) throws IOException {
    pass.warn(field, out, loss);
    open(Envelope.UNSAVED, out);
    out.writeEndObject();
  }

  private static void open(String type, JsonGenerator out) throws IOException {
    out.writeStartObject(WritePass.ENVELOPE);
    out.writeStringField(Envelope.TYPE, type);
  }

  private static boolean isEmptyArray(Object value) {
    return value.getClass().isArray() && Array.getLength(value) == 0;
  }

  private static Loss foreign(Class<?> type) {
    return new Loss(
        type.getName() + " is neither the declared type nor one of the game's own classes",
        "declare the field as that class, keep an id instead, or mark the field transient");
  }
}
