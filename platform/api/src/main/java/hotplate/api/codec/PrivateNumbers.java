package hotplate.api.codec;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The {@code int} and {@code long} fields of a JDK class that reflection may not open. It goes
 * through {@code sun.misc.Unsafe}, which a later Java may withdraw, so it is found at run time.
 */
final class PrivateNumbers {
  private final Object unsafe;
  private final List<Accessor> fields = new ArrayList<>();

  private record Accessor(long offset, boolean wide, Method get, Method put) {}

  private PrivateNumbers(Class<?> type) throws ReflectiveOperationException {
    Class<?> unsafeClass = ClassLoader.getPlatformClassLoader().loadClass("sun.misc.Unsafe");
    Field instance = unsafeClass.getDeclaredField("theUnsafe");
    instance.setAccessible(true);
    unsafe = instance.get(null);
    for (Field field :
        Classes.fields(type).stream().sorted(Comparator.comparing(Field::getName)).toList()) {
      boolean wide = field.getType() == long.class;
      if (!wide && field.getType() != int.class) {
        // Java 17's SplittableRandom also has a helper object, which holds no state.
        continue;
      }
      String suffix = wide ? "Long" : "Int";
      fields.add(
          new Accessor(
              (Long) unsafeClass.getMethod("objectFieldOffset", Field.class).invoke(unsafe, field),
              wide,
              unsafeClass.getMethod("get" + suffix, Object.class, long.class),
              unsafeClass.getMethod("put" + suffix, Object.class, long.class, field.getType())));
    }
  }

  /** Empty if this Java refuses. */
  static Optional<PrivateNumbers> of(Class<?> type) {
    try {
      return Optional.of(new PrivateNumbers(type));
    } catch (ReflectiveOperationException | RuntimeException e) {
      return Optional.empty();
    }
  }

  /** The fields of an object of the class, in the order of their names. */
  List<Long> get(Object object) {
    return fields.stream()
        .map(
            field ->
                ((Number) requireNonNull(call(field.get(), object, field.offset()))).longValue())
        .toList();
  }

  void set(Object object, List<Long> values) {
    if (values.size() != fields.size()) {
      throw new IllegalArgumentException("a generator needs " + fields.size() + " numbers");
    }
    for (int i = 0; i < values.size(); i++) {
      Accessor field = fields.get(i);
      if (field.wide()) {
        call(field.put(), object, field.offset(), values.get(i));
      } else {
        call(field.put(), object, field.offset(), values.get(i).intValue());
      }
    }
  }

  private @Nullable Object call(Method method, Object... arguments) {
    try {
      return method.invoke(unsafe, arguments);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot reach a generator's state", e);
    }
  }
}
