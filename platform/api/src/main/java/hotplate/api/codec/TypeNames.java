package hotplate.api.codec;

import hotplate.api.game.StateCodec;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The names of classes in an {@link Envelope}. They may come from another machine, so a name gives
 * only a subtype of the declared type that is the game's own or on a short list, and no class is
 * initialized before that is known.
 */
final class TypeNames {
  private static final int MOST_DIMENSIONS = 8;
  private static final Pattern JOML =
      Pattern.compile(
          "org\\.joml\\.(Vector[234][fdiL]|Matrix[234](x[23])?[fd]|(Quaternion|AxisAngle4)[fd])");

  private static final Map<String, Class<?>> LISTED =
      Stream.of(
              Containers.KINDS,
              JdkValues.NAMED,
              List.<Class<?>>of(
                  Object.class,
                  boolean.class,
                  byte.class,
                  short.class,
                  char.class,
                  int.class,
                  long.class,
                  float.class,
                  double.class))
          .flatMap(List::stream)
          .collect(Collectors.toUnmodifiableMap(Class::getSimpleName, type -> type));

  private final Class<?> root;

  /** Takes the class of the whole state, whose loader is the game's. */
  TypeNames(Class<?> root) {
    this.root = root;
  }

  /** The name under which {@link #resolve} finds a class, if there is one. */
  Optional<String> nameOf(Class<?> type, Class<?> declared) {
    String name = spell(type);
    return resolve(name, declared).filter(found -> found == type).map(found -> name);
  }

  Optional<Class<?>> resolve(String name, Class<?> declared) {
    return (name.equals(spell(declared)) ? Optional.<Class<?>>of(declared) : find(name, 0))
        .filter(declared::isAssignableFrom);
  }

  private static String spell(Class<?> type) {
    if (type.isArray()) {
      return spell(type.getComponentType()) + "[]";
    }
    return LISTED.containsValue(type) || Generators.isAlgorithm(type)
        ? type.getSimpleName()
        : type.getName();
  }

  private Optional<Class<?>> find(String name, int dimensions) {
    if (name.endsWith("[]")) {
      return dimensions == MOST_DIMENSIONS
          ? Optional.empty()
          : find(name.substring(0, name.length() - 2), dimensions + 1).map(Class::arrayType);
    }
    if (LISTED.containsKey(name)) {
      return Optional.of(LISTED.get(name));
    }
    return Generators.algorithm(name).or(() -> load(name));
  }

  private Optional<Class<?>> load(String name) {
    ClassLoader game = gameLoader();
    try {
      Class<?> type = Class.forName(name, false, game);
      boolean own = type.getClassLoader() == game && !type.isArray() && !Classes.isJdk(type);
      boolean apiValue = name.startsWith("hotplate.api.") && (type.isRecord() || type.isEnum());
      return own || apiValue || JOML.matcher(name).matches() ? Optional.of(type) : Optional.empty();
    } catch (ClassNotFoundException | LinkageError e) {
      return Optional.empty();
    }
  }

  /** Where the state is one of the JDK's containers, the game is whoever called the codec. */
  private @Nullable ClassLoader gameLoader() {
    if (root.getClassLoader() != null) {
      return root.getClassLoader();
    }
    String codec = StateCodec.class.getName();
    return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
        .walk(
            frames ->
                frames
                    .dropWhile(frame -> !frame.getClassName().equals(codec))
                    .dropWhile(frame -> frame.getClassName().equals(codec))
                    .findFirst())
        .map(frame -> frame.getDeclaringClass().getClassLoader())
        .orElse(null);
  }
}
