package hotplate.api.codec;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.KeyDeserializer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link ContainerWriter} wrote. An element that could not be written is left out. */
final class ContainerReader {
  private final Classes classes;
  private final JavaType declared;
  private final InitialValue initialValue;
  private final Map<Class<?>, Contents> contents = new ConcurrentHashMap<>();

  private record Contents(JavaType keyType, SlotReader keys, SlotReader values) {}

  ContainerReader(Classes classes, JavaType declared, InitialValue initialValue) {
    this.classes = classes;
    this.declared = declared;
    this.initialValue = initialValue;
  }

  /** Stands in for a comparator that could not be written, so that no element is lost. */
  static Comparator<Object> orderOfArrival() {
    var ranks = new HashMap<Object, Integer>();
    return (one, other) -> {
      ranks.putIfAbsent(other, ranks.size());
      ranks.putIfAbsent(one, ranks.size());
      return requireNonNull(ranks.get(one)).compareTo(ranks.get(other));
    };
  }

  /** Takes the type that the envelope names, or else the declared one. */
  Object read(
      Class<?> type,
      SlotReader.Header header,
      JsonParser in,
      DeserializationContext context,
      ReadPass pass,
      @Nullable Object owner)
      throws IOException {
    boolean map = Map.class.isAssignableFrom(type);
    // The writer saw a fresh object's field, so this one's counts only where there is such a thing.
    Object initial =
        Containers.dependsOnInitial(declared.getRawClass()) && initialValue.inFresh(owner) != null
            ? initialValue.in(owner)
            : null;
    Class<?> kind =
        header.present() ? type : Containers.expected(declared.getRawClass(), map, initial);
    boolean initialOrder = header.initialOrder() || !header.present();
    Comparator<?> order =
        !Containers.takesComparator(kind)
            ? null
            : initialOrder ? Containers.comparator(initial) : header.order();
    Contents slots = contents(kind, context);
    Object container =
        pass.register(header.id(), create(kind, slots, header.size(), order, initial));

    if (container instanceof ArrayList<?> && kind == ArrayList.class) {
      readElements(slots, in, context, pass, asCollection(container));
      return container;
    }
    var read = new ArrayList<@Nullable Object>();
    if (map) {
      readEntries(slots, in, context, pass, read);
    } else {
      readElements(slots, in, context, pass, read);
    }
    if (kind == HashSet.class && !header.present() && !Containers.isInHashOrder(read, classes)) {
      return new LinkedHashSet<>(read);
    }
    if (order != null && initialOrder) {
      // Such a comparator may look at fields that are yet to be read.
      pass.atEnd(() -> fill(container, read));
    } else {
      fill(container, read);
    }
    return container;
  }

  private static Object create(
      Class<?> kind,
      Contents slots,
      int buckets,
      @Nullable Comparator<?> order,
      @Nullable Object initial)
      throws IOException {
    if (kind == LinkedHashMap.class
        && initial instanceof LinkedHashMap<?, ?> linked
        && Containers.kindOf(linked, kind) == kind) {
      // A copy keeps an order of access, and an anonymous subclass's rule of eviction.
      var copy = (Map<?, ?>) linked.clone();
      copy.clear();
      return copy;
    }
    try {
      return Containers.create(kind, slots.keyType().getRawClass(), buckets, order);
    } catch (ReflectiveOperationException e) {
      throw new IOException("cannot make a " + kind.getName(), e);
    }
  }

  private static void readElements(
      Contents slots,
      JsonParser in,
      DeserializationContext context,
      ReadPass pass,
      Collection<@Nullable Object> into)
      throws IOException {
    if (!in.hasToken(JsonToken.START_ARRAY)) {
      throw Mismatch.at(in, Collection.class);
    }
    while (in.nextToken() != JsonToken.END_ARRAY) {
      Object element = slots.values().readContent(in, context, pass);
      if (element != SlotReader.UNSAVED) {
        into.add(element);
      }
    }
  }

  /** Adds keys and values in turn. */
  private static void readEntries(
      Contents slots,
      JsonParser in,
      DeserializationContext context,
      ReadPass pass,
      List<@Nullable Object> into)
      throws IOException {
    boolean pairs = in.hasToken(JsonToken.START_ARRAY);
    JsonToken token =
        pairs || in.hasToken(JsonToken.START_OBJECT) ? in.nextToken() : in.currentToken();
    KeyDeserializer parser = null;
    for (;
        token == (pairs ? JsonToken.START_ARRAY : JsonToken.FIELD_NAME);
        token = in.nextToken()) {
      Object key;
      if (pairs) {
        in.nextToken();
        key = slots.keys().readContent(in, context, pass);
      } else if (slots.keyType().hasRawClass(Class.class)) {
        key = SlotReader.classCalled(in.currentName(), pass);
      } else {
        parser = parser != null ? parser : context.findKeyDeserializer(slots.keyType(), null);
        key = parser.deserializeKey(in.currentName(), context);
      }
      in.nextToken();
      Object value = slots.values().readContent(in, context, pass);
      if (pairs && in.nextToken() != JsonToken.END_ARRAY) {
        throw SlotReader.unexpected(in);
      }
      if (key != SlotReader.UNSAVED && value != SlotReader.UNSAVED) {
        into.add(key);
        into.add(value);
      }
    }
    if (token != (pairs ? JsonToken.END_ARRAY : JsonToken.END_OBJECT)) {
      throw Mismatch.at(in, Map.class);
    }
  }

  /** One at a time, as a game would: adding all at once sizes a table differently. */
  @SuppressWarnings("unchecked")
  private static void fill(Object container, List<@Nullable Object> read) {
    if (container instanceof Map<?, ?> map) {
      for (int i = 0; i < read.size(); i += 2) {
        ((Map<@Nullable Object, @Nullable Object>) map).put(read.get(i), read.get(i + 1));
      }
    } else {
      read.forEach(asCollection(container)::add);
    }
  }

  @SuppressWarnings("unchecked")
  private static Collection<@Nullable Object> asCollection(Object container) {
    return (Collection<@Nullable Object>) container;
  }

  private Contents contents(Class<?> kind, DeserializationContext context) {
    return contents.computeIfAbsent(
        kind,
        unused -> {
          JavaType full = Form.specialize(declared, kind, context.getTypeFactory());
          JavaType values = Form.contentOf(full);
          JavaType keys = full.getKeyType() != null ? full.getKeyType() : values;
          return new Contents(
              keys, new SlotReader(classes, keys, null), new SlotReader(classes, values, null));
        });
  }
}
