package hotplate.host.watchdog;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Guesses how much memory an object holds, from a few elements of each collection in it. */
final class Sizes {
  private static final int DEPTH = 4;
  private static final int SAMPLES = 4;
  private static final int HEADER_BYTES = 16;
  private static final int SLOT_BYTES = 8;

  private Sizes() {}

  static long estimate(Object value) {
    return estimate(value, DEPTH);
  }

  private static long estimate(@Nullable Object value, int depth) {
    if (value == null || depth == 0) {
      return 0;
    }
    if (value instanceof Map<?, ?> map) {
      return estimate(map.keySet(), depth) + estimate(map.values(), depth);
    }
    if (value instanceof Collection<?> some) {
      return scaled(some.size(), some.stream(), depth);
    }
    if (value instanceof Object[] some) {
      return scaled(some.length, IntStream.range(0, some.length).mapToObj(at -> some[at]), depth);
    }
    if (value instanceof CharSequence text) {
      return 2L * HEADER_BYTES + text.length();
    }
    if (value.getClass().isArray()) {
      return HEADER_BYTES + (long) Array.getLength(value) * width(value.getClass().componentType());
    }
    long bytes = HEADER_BYTES;
    for (Field field : value.getClass().getDeclaredFields()) {
      if (!Modifier.isStatic(field.getModifiers())) {
        bytes += width(field.getType()) + estimate(read(field, value), depth - 1);
      }
    }
    return bytes;
  }

  private static long scaled(int count, Stream<?> elements, int depth) {
    double each =
        elements.limit(SAMPLES).mapToLong(one -> estimate(one, depth - 1)).average().orElse(0);
    return HEADER_BYTES + Math.round(count * (SLOT_BYTES + each));
  }

  private static int width(Class<?> type) {
    if (type == byte.class || type == boolean.class) {
      return 1;
    }
    return type == long.class || type == double.class ? 8 : 4;
  }

  private static @Nullable Object read(Field field, Object owner) {
    try {
      return field.getType().isPrimitive() || !field.trySetAccessible() ? null : field.get(owner);
    } catch (IllegalAccessException e) {
      throw new AssertionError("it has just been made accessible", e);
    }
  }
}
