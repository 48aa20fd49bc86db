package hotplate.api.codec;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonIdentityInfo;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import hotplate.api.codec.Warnings.Loss;
import java.lang.annotation.Annotation;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What reflection says of the classes in a game's state. Each codec has its own, as a cache. */
final class Classes {
  private static final List<Class<? extends Annotation>> OWN_FORMAT =
      List.of(
          JsonSerialize.class,
          JsonDeserialize.class,
          JsonTypeInfo.class,
          JsonIdentityInfo.class,
          JsonFormat.class);

  private final Map<Class<?>, Boolean> annotated = new ConcurrentHashMap<>();
  private final Map<Class<?>, Optional<Object>> fresh = new ConcurrentHashMap<>();
  private final Map<Class<?>, Hashing> hashing = new ConcurrentHashMap<>();

  /** What a key's hash code depends on, from the most repeatable to the least. */
  enum Hashing {
    VALUE,
    /** The same until Java exits. */
    ENUM,
    /** Different after each restore. */
    IDENTITY
  }

  /** A value's class as a game declares it: that of its enum, for a constant with a body. */
  static Class<?> of(Object value) {
    if (value instanceof Enum<?> constant) {
      return constant.getDeclaringClass();
    }
    return value instanceof Generators.GaussianPending ? Random.class : value.getClass();
  }

  static boolean isJdk(Class<?> type) {
    return type.getModule().getLayer() == ModuleLayer.boot()
        && (type.getName().startsWith("java")
            || type.getName().startsWith("jdk.")
            || type.getName().contains("sun."));
  }

  /** Whether Jackson's annotations give a type, or one of its parameters, a format of its own. */
  boolean isLeftToJackson(JavaType type) {
    if (type.isArrayType()) {
      return isLeftToJackson(type.getContentType());
    }
    return hasOwnFormat(type.getRawClass())
        || (isJdk(type.getRawClass())
            && (type.isContainerType() || type.isReferenceType())
            && type.getBindings().getTypeParameters().stream().anyMatch(this::isLeftToJackson));
  }

  boolean hasOwnFormat(Class<?> type) {
    return annotated.computeIfAbsent(type, Classes::isAnnotated);
  }

  /** Whether a class, and not the codec, decides how its fields are read. */
  static boolean readsItself(Class<?> type) {
    return type.isAnnotationPresent(JsonDeserialize.class)
        || creators(type)
            .anyMatch(
                creator ->
                    creator.getParameterCount() == 1
                        && creator.getAnnotation(JsonCreator.class).mode()
                            != JsonCreator.Mode.PROPERTIES
                        && !creator.getParameters()[0].isAnnotationPresent(JsonProperty.class));
  }

  /** Whether a class is written as one of its members, or read by its own code. */
  static boolean convertsItself(Class<?> type) {
    return readsItself(type)
        || Stream.of(type.getMethods(), type.getDeclaredMethods(), type.getDeclaredFields())
            .flatMap(Stream::of)
            .anyMatch(member -> member.isAnnotationPresent(JsonValue.class));
  }

  /** The fields that hold an object's state, its superclasses' included. */
  static List<Field> fields(Class<?> type) {
    return instanceFields(type)
        .filter(field -> !Modifier.isTransient(field.getModifiers()) && !field.isSynthetic())
        .toList();
  }

  /** The hidden field in which an inner class holds the object around it. */
  static Optional<Field> outerField(Class<?> type) {
    return instanceFields(type)
        .filter(field -> field.isSynthetic() && field.getName().startsWith("this$"))
        .filter(Field::trySetAccessible)
        .findFirst();
  }

  /** Whether it matters that two fields refer to the same object, and not to equal ones. */
  static boolean hasIdentity(Class<?> type) {
    return !type.isRecord()
        && creators(type).findAny().isEmpty()
        && !fields(type).stream()
            .allMatch(
                field ->
                    Modifier.isFinal(field.getModifiers())
                        && (JdkValues.isScalar(field.getType()) || field.getType().isRecord()));
  }

  /** Why objects of a class cannot be written field by field at all. */
  static Optional<Loss> obstacle(Class<?> type) {
    if (type.isHidden() || type.isSynthetic()) {
      return loss(
          "a lambda is code, not data", "use an enum or a record, or mark the field transient");
    }
    if (type.isAnonymousClass()
        || (type.isLocalClass() && !Modifier.isStatic(type.getModifiers()))) {
      return loss(
          "an anonymous or local class cannot be made again",
          "use a static nested class, a record or an enum");
    }
    if (RandomGenerator.class.isAssignableFrom(type) && hidesState(type)) {
      return loss(
          "the state of a " + type.getName() + " cannot be read",
          "use a java.util.Random, seeded from the launch");
    }
    if (hidesState(type)) {
      return loss(
          "a " + type.getName() + " keeps its state where it cannot be read",
          "keep what it is made from instead, or mark the field transient");
    }
    return Optional.empty();
  }

  /** What is lost of an object that is otherwise written field by field. */
  static Optional<Loss> partialLoss(Class<?> type) {
    var names = new HashSet<String>();
    for (Field field : fields(type)) {
      if (!names.add(field.getName())) {
        return loss(
            type.getSimpleName()
                + " has two fields called "
                + field.getName()
                + ", and one is saved",
            "rename one of them");
      }
    }
    if (type.isRecord()
        || emptyConstructor(type).isPresent()
        || creators(type).findAny().isPresent()) {
      return Optional.empty();
    }
    return instanceFields(type)
        .filter(
            field ->
                Modifier.isTransient(field.getModifiers())
                    && Modifier.isFinal(field.getModifiers()))
        .findFirst()
        .map(
            field ->
                new Loss(
                    "nothing will set the final transient field " + field.getName(),
                    "give " + type.getSimpleName() + " a constructor with no parameters"));
  }

  /** The constructor with no parameters in the source; an inner class's takes its outer object. */
  static Optional<Constructor<?>> emptyConstructor(Class<?> type) {
    int hidden = isInner(type) ? 1 : 0;
    return Stream.of(type.getDeclaredConstructors())
        .filter(constructor -> constructor.getParameterCount() == hidden)
        .filter(Constructor::trySetAccessible)
        .findFirst();
  }

  static boolean isInner(Class<?> type) {
    return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
  }

  /** An object as its empty constructor leaves it, which shows its fields' initial values. */
  Optional<Object> fresh(Class<?> type) {
    return fresh.computeIfAbsent(type, Classes::construct);
  }

  Hashing hashing(Class<?> type) {
    return hashing.computeIfAbsent(type, key -> hashing(key, new HashSet<>()));
  }

  private static Hashing hashing(Class<?> type, Set<Class<?>> seen) {
    if (type.isEnum()) {
      return Hashing.ENUM;
    }
    if (type.isPrimitive() || type.isInterface() || !seen.add(type)) {
      return Hashing.VALUE;
    }
    if (type.isRecord()) {
      return fields(type).stream()
          .map(
              field ->
                  field.getType() == Object.class ? Hashing.VALUE : hashing(field.getType(), seen))
          .max(Comparator.naturalOrder())
          .orElse(Hashing.VALUE);
    }
    try {
      boolean inherited = type.getMethod("hashCode").getDeclaringClass() == Object.class;
      return inherited ? Hashing.IDENTITY : Hashing.VALUE;
    } catch (NoSuchMethodException e) {
      throw new LinkageError("every class has hashCode", e);
    }
  }

  private static Optional<Object> construct(Class<?> type) {
    Optional<Constructor<?>> constructor = emptyConstructor(type);
    try {
      return constructor.isEmpty() || isInner(type) || type.isRecord()
          ? Optional.empty()
          : Optional.of(constructor.get().newInstance());
    } catch (ReflectiveOperationException e) {
      return Optional.empty();
    }
  }

  private static boolean hidesState(Class<?> type) {
    List<Field> inJdk =
        instanceFields(type).filter(field -> isJdk(field.getDeclaringClass())).toList();
    return inJdk.isEmpty()
        ? isJdk(type)
        : !inJdk.stream().allMatch(field -> Modifier.isPublic(field.getModifiers()));
  }

  private static Stream<Field> instanceFields(Class<?> type) {
    return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
        .flatMap(each -> Stream.of(each.getDeclaredFields()))
        .filter(field -> !Modifier.isStatic(field.getModifiers()));
  }

  private static Stream<Executable> creators(Class<?> type) {
    return Stream.<Executable>concat(
            Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
        .filter(each -> each.isAnnotationPresent(JsonCreator.class));
  }

  private static boolean isAnnotated(@Nullable Class<?> type) {
    return type != null
        && !isJdk(type)
        && (OWN_FORMAT.stream().anyMatch(type::isAnnotationPresent)
            || isAnnotated(type.getSuperclass())
            || Stream.of(type.getInterfaces()).anyMatch(Classes::isAnnotated));
  }

  private static Optional<Loss> loss(String cause, String remedy) {
    return Optional.of(new Loss(cause, remedy));
  }
}
