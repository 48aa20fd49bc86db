package hotplate.api.codec;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the objects that static final fields hold. A restore copies a constant, so a restored game
 * shares it among fewer fields than an undisturbed one. Both must give the same bytes, so constants
 * are written out each time and never as references.
 */
final class Constants {
  private static final int DEEPEST = 4;

  private final Map<Class<?>, Set<Object>> byClass = new ConcurrentHashMap<>();

  /** Those of some objects that are constants of these classes, or of the classes around them. */
  Set<Object> among(Set<Object> objects, Set<Class<?>> classes) {
    Set<Object> found = identitySet();
    for (Class<?> met : classes) {
      for (Class<?> type = met; type != null; type = type.getEnclosingClass()) {
        Set<Object> constants = byClass.computeIfAbsent(type, Constants::of);
        if (!constants.isEmpty()) {
          objects.stream().filter(constants::contains).forEach(found::add);
        }
      }
    }
    return found;
  }

  static Set<Object> identitySet() {
    return Collections.newSetFromMap(new IdentityHashMap<>());
  }

  private static Set<Object> of(Class<?> type) {
    Set<Object> found = identitySet();
    if (!Classes.isJdk(type)) {
      for (Field field : type.getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers()) && Modifier.isFinal(field.getModifiers())) {
          collect(valueOf(field, null), found, 0);
        }
      }
    }
    return found;
  }

  private static void collect(@Nullable Object value, Set<Object> found, int depth) {
    if (value == null || depth > DEEPEST || !found.add(value)) {
      return;
    }
    Collection<?> held;
    if (value instanceof Object[] array) {
      held = Arrays.asList(array);
    } else if (value instanceof Collection<?> collection) {
      held = collection;
    } else if (value instanceof Map<?, ?> map) {
      held = map.values();
    } else {
      held = Classes.fields(value.getClass()).stream().map(field -> valueOf(field, value)).toList();
    }
    held.forEach(each -> collect(each, found, depth + 1));
  }

  private static @Nullable Object valueOf(Field field, @Nullable Object owner) {
    try {
      return !field.getType().isPrimitive() && field.trySetAccessible() ? field.get(owner) : null;
    } catch (IllegalAccessException e) {
      throw new LinkageError("a field that was made accessible is not", e);
    }
  }
}
