package hotplate.api.codec;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import hotplate.api.codec.Classes.Hashing;
import hotplate.api.codec.Warnings.Loss;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Writes the collections and maps of one slot, so that they come back in the same order. */
final class ContainerWriter {
  private static final Loss UNREPEATABLE_ORDER =
      new Loss(
          "its order depends on hash codes that differ from run to run",
          "use a LinkedHashMap, a LinkedHashSet, an EnumMap or an EnumSet");
  private static final Loss ACCESS_ORDER =
      new Loss(
          "a LinkedHashMap forgets that it is in order of access",
          "make it in the field's initializer");

  private static final Loss UNKNOWN_ENUM =
      new Loss(
          "an EnumSet or an EnumMap comes back as a TreeSet or a TreeMap",
          "declare the field with its enum");

  private final Classes classes;
  private final JavaType declared;
  private final String field;
  private final InitialValue initialValue;
  private final Map<Class<?>, Contents> contents = new ConcurrentHashMap<>();
  private volatile boolean accessOrderChecked;

  /**
   * What an envelope would say of one container.
   *
   * @param implied whether a reader does the same with no envelope
   * @param buckets 0 for as many as usual
   * @param initialOrder whether the comparator is that of the field's initial value
   * @param textKeys whether a map is written as a JSON object
   */
  record Layout(
      Class<?> kind,
      boolean implied,
      int buckets,
      @Nullable Comparator<?> order,
      boolean initialOrder,
      boolean textKeys) {}

  private record Contents(JavaType keyType, SlotWriter keys, SlotWriter values) {}

  ContainerWriter(
      Classes classes, JavaType declared, @Nullable BeanProperty property, String field) {
    this.classes = classes;
    this.declared = declared;
    this.field = field;
    initialValue = new InitialValue(classes, property);
  }

  /** Why no container of a class can be made again; null if one can. */
  static @Nullable Loss obstacle(Class<?> type) {
    return Classes.isJdk(type)
            || type.isAnonymousClass()
            || (!Classes.isInner(type) && Classes.emptyConstructor(type).isPresent())
        ? null
        : new Loss(
            "the container " + type.getName() + " cannot be made again",
            "make it static, with a constructor that has no parameters");
  }

  /** What a container of a class loses; null if nothing. */
  static @Nullable Loss flaw(Class<?> type) {
    return Classes.fields(type).stream()
        .filter(
            own ->
                !Classes.isJdk(own.getDeclaringClass()) && !Containers.isContainer(own.getType()))
        .findFirst()
        .map(
            own ->
                new Loss(
                    "a collection or a map is saved as its elements, without its field "
                        + own.getName(),
                    "let the class hold a collection, and not be one"))
        .orElse(null);
  }

  Layout layOut(Object container, JsonGenerator out, SerializerProvider provider, WritePass pass)
      throws IOException {
    Class<?> slot = declared.getRawClass();
    if (slot == List.class && Classes.isJdk(container.getClass())) {
      return new Layout(ArrayList.class, true, 0, null, false, false);
    }
    Object initial =
        Containers.dependsOnInitial(slot) ? initialValue.inFresh(out.currentValue()) : null;
    boolean map = container instanceof Map;
    Collection<?> keys =
        container instanceof Map<?, ?> entries ? entries.keySet() : (Collection<?>) container;
    Class<?> kind = kindOf(container, keys, out, provider, pass);
    int buckets =
        kind == HashSet.class || kind == HashMap.class ? Containers.unusualBuckets(keys) : 0;
    if (buckets > ReadPass.MOST_BUCKETS / 4) {
      buckets = 0;
    }
    checkAccessOrder(container, initial, out, pass);

    Class<?> expected = Containers.expected(slot, map, initial);
    boolean implied;
    if (expected == HashSet.class && kind == LinkedHashSet.class) {
      implied =
          Containers.isReadOnly(container.getClass()) || !Containers.isInHashOrder(keys, classes);
    } else {
      implied =
          kind == expected
              || (slot.isInterface()
                  && !JdkValues.isOpen(slot)
                  && Containers.isSequence(kind)
                  && Containers.isSequence(expected));
    }
    Comparator<?> order =
        Containers.takesComparator(kind) ? Containers.comparator(container) : null;
    Comparator<?> initialOrder =
        Containers.takesComparator(kind) ? Containers.comparator(initial) : null;
    boolean asInitial =
        order != null
            && initialOrder != null
            && order.getClass() == initialOrder.getClass()
            && (Classes.obstacle(order.getClass()).isPresent()
                || order.equals(initialOrder)
                || Classes.fields(order.getClass()).isEmpty());
    implied &= buckets == 0 && (asInitial || (order == null && initialOrder == null));

    boolean textKeys = map && areText(keys, contents(kind, provider).keyType(), provider, pass);
    if (map
        && (textKeys ? keys.stream().anyMatch(Envelope.TYPE::equals) : JdkValues.isOpen(slot))) {
      implied = false;
    }
    return new Layout(kind, implied, buckets, order, asInitial, textKeys);
  }

  void writeHeader(Layout layout, JsonGenerator out, SerializerProvider provider, WritePass pass)
      throws IOException {
    if (layout.buckets() != 0) {
      out.writeNumberField(Envelope.SIZE, layout.buckets());
    }
    if (layout.initialOrder()) {
      out.writeBooleanField(Envelope.INITIAL_ORDER, true);
    } else if (layout.order() != null) {
      out.writeFieldName(Envelope.ORDER);
      if (JdkValues.adapter(Classes.of(layout.order())).isEmpty()
          && Classes.obstacle(layout.order().getClass()).isPresent()) {
        pass.warn(
            field,
            out,
            new Loss(
                "its comparator is code, not data",
                "give the comparator in the field's initializer, or make it an enum or a record"));
        out.writeNull();
      } else {
        new SlotWriter(classes, provider.constructType(Comparator.class), null, field)
            .writeContent(layout.order(), out, provider, pass);
      }
    }
  }

  void writeBody(
      Object container,
      Layout layout,
      JsonGenerator out,
      SerializerProvider provider,
      WritePass pass)
      throws IOException {
    Contents slots = contents(layout.kind(), provider);
    if (!(container instanceof Map<?, ?> map)) {
      out.writeStartArray();
      for (Object element : Containers.inRepeatableOrder(container, (Collection<?>) container)) {
        slots.values().writeContent(element, out, provider, pass);
      }
      out.writeEndArray();
    } else if (layout.textKeys()) {
      out.writeStartObject();
      for (Map.Entry<?, ?> entry : entries(map)) {
        provider
            .findKeySerializer(entry.getKey().getClass(), null)
            .serialize(entry.getKey(), out, provider);
        slots.values().writeContent(entry.getValue(), out, provider, pass);
      }
      out.writeEndObject();
    } else {
      out.writeStartArray();
      for (Map.Entry<?, ?> entry : entries(map)) {
        out.writeStartArray();
        slots.keys().writeContent(entry.getKey(), out, provider, pass);
        slots.values().writeContent(entry.getValue(), out, provider, pass);
        out.writeEndArray();
      }
      out.writeEndArray();
    }
  }

  private static Collection<? extends Map.Entry<?, ?>> entries(Map<?, ?> map) {
    Collection<?> keys = map.keySet();
    Collection<?> ordered = Containers.inRepeatableOrder(map, keys);
    return ordered == keys
        ? map.entrySet()
        : ordered.stream().map(key -> Map.entry(key, requireNonNull(map.get(key)))).toList();
  }

  /**
   * A table whose order cannot be had again is kept as a linked one, in the order that it has now.
   */
  private Class<?> kindOf(
      Object container,
      Collection<?> keys,
      JsonGenerator out,
      SerializerProvider provider,
      WritePass pass) {
    Class<?> kind = Containers.kindOf(container, declared.getRawClass());
    if (kind == EnumSet.class || kind == EnumMap.class) {
      boolean known = contents(kind, provider).keyType().isEnumImplType();
      if (!known && JdkValues.isOpen(declared.getRawClass())) {
        pass.warn(field, out, UNKNOWN_ENUM);
      }
      return known ? kind : kind == EnumSet.class ? TreeSet.class : TreeMap.class;
    }
    boolean plain = kind == HashSet.class || kind == HashMap.class;
    if (plain
        || kind == Hashtable.class
        || kind == ConcurrentHashMap.class
        || kind == IdentityHashMap.class) {
      Hashing hashing = Containers.hashing(keys, classes);
      if (hashing != Hashing.VALUE || (!plain && keys.size() > 1)) {
        pass.warn(field, out, UNREPEATABLE_ORDER);
      }
      if (plain && hashing == Hashing.IDENTITY) {
        return kind == HashSet.class ? LinkedHashSet.class : LinkedHashMap.class;
      }
    }
    return kind;
  }

  /** Only once, because it copies the map. */
  private void checkAccessOrder(
      Object container, @Nullable Object initial, JsonGenerator out, WritePass pass) {
    if (!accessOrderChecked && container instanceof LinkedHashMap<?, ?> map && map.size() > 1) {
      accessOrderChecked = true;
      if (!(initial instanceof LinkedHashMap) && Containers.isAccessOrdered(map)) {
        pass.warn(field, out, ACCESS_ORDER);
      }
    }
  }

  private Contents contents(Class<?> kind, SerializerProvider provider) {
    return contents.computeIfAbsent(
        kind,
        unused -> {
          JavaType full = Form.specialize(declared, kind, provider.getTypeFactory());
          JavaType values = Form.contentOf(full);
          JavaType keys = full.getKeyType() != null ? full.getKeyType() : values;
          return new Contents(
              keys,
              new SlotWriter(classes, keys, null, field),
              new SlotWriter(classes, values, null, field));
        });
  }

  /** Whether each key comes back equal from the name of a JSON field. */
  private static boolean areText(
      Collection<?> keys, JavaType type, SerializerProvider provider, WritePass pass)
      throws IOException {
    Class<?> raw = type.getRawClass();
    if (raw == Object.class || raw == CharSequence.class || raw == Serializable.class) {
      return keys.stream().allMatch(String.class::isInstance);
    } else if (keys.isEmpty() || JdkValues.isScalar(raw)) {
      return keys.stream().allMatch(Objects::nonNull);
    } else if (raw == Class.class) {
      return keys.stream()
          .allMatch(
              key ->
                  key instanceof Class<?> named
                      && pass.names.nameOf(named, Object.class).isPresent());
    }
    try {
      DeserializationContext reader = pass.reader();
      KeyDeserializer parser = reader.findKeyDeserializer(type, null);
      // A class that chooses its own text need not have an equals method.
      boolean trusted = !Classes.isJdk(raw) && Classes.convertsItself(raw);
      for (Object key : keys) {
        if (key == null
            || !(trusted || key.equals(parser.deserializeKey(textOf(key, provider), reader)))) {
          return false;
        }
      }
      return true;
    } catch (JsonMappingException | IllegalArgumentException noSuchKey) {
      return false;
    }
  }

  private static String textOf(Object key, SerializerProvider provider) throws IOException {
    try (TokenBuffer text = provider.bufferForValueConversion()) {
      text.writeStartObject();
      provider.findKeySerializer(key.getClass(), null).serialize(key, text, provider);
      return text.getOutputContext().getCurrentName();
    }
  }
}
