package hotplate.api.codec;

import com.fasterxml.jackson.databind.JsonSerializable;
import java.io.File;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Calendar;
import java.util.Collection;
import java.util.Comparator;
import java.util.Currency;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.TimeZone;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The JDK's classes, containers apart, that state may hold. */
final class JdkValues {
  private static final Set<Class<?>> SCALARS =
      Set.of(
          String.class,
          Boolean.class,
          Character.class,
          Byte.class,
          Short.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class,
          BigInteger.class,
          BigDecimal.class,
          UUID.class);

  private static final List<Class<?>> MUTABLE =
      List.of(StringBuilder.class, AtomicInteger.class, AtomicLong.class, AtomicBoolean.class);

  /** Jackson has a format for these, which serves where a field is declared as one of them. */
  private static final List<Class<?>> ONLY_AS_DECLARED =
      List.of(
          Date.class,
          Calendar.class,
          TimeZone.class,
          Locale.class,
          Currency.class,
          Charset.class,
          Pattern.class,
          URI.class,
          URL.class,
          File.class,
          Path.class,
          ByteBuffer.class,
          StringBuffer.class,
          Map.Entry.class,
          AtomicReference.class,
          JsonSerializable.class);

  private static final Map<Class<?>, Adapter<?, ?>> ADAPTERS =
      Stream.<Adapter<?, ?>>of(
              new Adapter<>(
                  Random.class,
                  Generators.RandomState.class,
                  true,
                  Generators::save,
                  Generators::restore),
              new Adapter<>(BitSet.class, long[].class, true, BitSet::toLongArray, BitSet::valueOf),
              new Adapter<>(
                  OptionalInt.class,
                  int[].class,
                  false,
                  some -> some.stream().toArray(),
                  all -> Arrays.stream(all).findFirst()),
              new Adapter<>(
                  OptionalLong.class,
                  long[].class,
                  false,
                  some -> some.stream().toArray(),
                  all -> Arrays.stream(all).findFirst()),
              new Adapter<>(
                  OptionalDouble.class,
                  double[].class,
                  false,
                  some -> some.stream().toArray(),
                  all -> Arrays.stream(all).findFirst()),
              text(Duration.class, Duration::parse),
              text(Instant.class, Instant::parse),
              text(LocalDate.class, LocalDate::parse),
              text(LocalTime.class, LocalTime::parse),
              text(LocalDateTime.class, LocalDateTime::parse),
              singleton(Comparator.naturalOrder()),
              singleton(Comparator.reverseOrder()),
              singleton(String.CASE_INSENSITIVE_ORDER))
          .collect(Collectors.toUnmodifiableMap(Adapter::type, adapter -> adapter));

  /** Those that an envelope may name. */
  static final List<Class<?>> NAMED =
      Stream.of(SCALARS, MUTABLE, ADAPTERS.keySet(), List.<Class<?>>of(Optional.class, Class.class))
          .<Class<?>>flatMap(Collection::stream)
          .toList();

  /** Turns a value into something that Jackson can write, and back. */
  record Adapter<T, S>(
      Class<T> type,
      Class<S> stored,
      boolean mutable,
      Function<T, S> save,
      Function<S, T> restore) {
    Object toStored(Object value) {
      return save.apply(type.cast(value));
    }

    Object fromStored(Object value) {
      return restore.apply(stored.cast(value));
    }
  }

  private JdkValues() {}

  /** Whether it is immutable, has no subclass that matters, and is one JSON scalar. */
  static boolean isScalar(Class<?> type) {
    return type.isPrimitive() || type.isEnum() || SCALARS.contains(type);
  }

  static boolean isMutableScalar(Class<?> type) {
    return MUTABLE.contains(type) || (type.isArray() && type.getComponentType().isPrimitive());
  }

  static boolean servesAsDeclared(Class<?> declared) {
    return ONLY_AS_DECLARED.stream().anyMatch(type -> type.isAssignableFrom(declared));
  }

  /** Whether a declared type takes JSON's own strings, numbers, lists and maps. */
  static boolean isOpen(Class<?> declared) {
    return declared == Object.class
        || declared == Number.class
        || declared == Comparable.class
        || declared == Serializable.class
        || declared == CharSequence.class;
  }

  /** Whether a value comes back as its own class from JSON that names none. */
  static boolean isNatural(Object value) {
    return value instanceof String
        || value instanceof Boolean
        || value instanceof Integer
        || (value instanceof Double real && Double.isFinite(real))
        || (value instanceof Long whole && whole != whole.intValue())
        || (value instanceof BigInteger big && big.bitLength() >= Long.SIZE);
  }

  static Optional<Adapter<?, ?>> adapter(Class<?> type) {
    return Optional.<Adapter<?, ?>>ofNullable(ADAPTERS.get(type))
        .or(() -> Generators.adapter(type));
  }

  private static <T> Adapter<T, String> text(Class<T> type, Function<String, T> parse) {
    return new Adapter<>(type, String.class, false, String::valueOf, parse);
  }

  private static Adapter<?, String> singleton(Object only) {
    return singleton(only.getClass(), only);
  }

  private static <T> Adapter<T, String> singleton(Class<T> type, Object only) {
    return new Adapter<>(type, String.class, false, value -> "", stored -> type.cast(only));
  }
}
