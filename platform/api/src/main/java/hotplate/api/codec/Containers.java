package hotplate.api.codec;

import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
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
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.Spliterator;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Collections and maps. A container's <em>kind</em> is the class that a restore makes for it: one
 * that iterates in the same order, now and after the same changes.
 */
final class Containers {
  /** The JDK's kinds. */
  static final List<Class<?>> KINDS =
      List.of(
          ArrayList.class,
          LinkedList.class,
          ArrayDeque.class,
          Vector.class,
          Stack.class,
          CopyOnWriteArrayList.class,
          ConcurrentLinkedQueue.class,
          ConcurrentLinkedDeque.class,
          PriorityQueue.class,
          HashSet.class,
          LinkedHashSet.class,
          TreeSet.class,
          EnumSet.class,
          HashMap.class,
          LinkedHashMap.class,
          TreeMap.class,
          EnumMap.class,
          IdentityHashMap.class,
          Hashtable.class,
          ConcurrentHashMap.class,
          ConcurrentSkipListMap.class,
          ConcurrentSkipListSet.class);

  private static final List<Class<?>> USUAL_COLLECTIONS =
      List.of(ArrayList.class, LinkedList.class, HashSet.class, TreeSet.class, EnumSet.class);
  private static final List<Class<?>> USUAL_MAPS =
      List.of(
          LinkedHashMap.class, TreeMap.class, ConcurrentHashMap.class, ConcurrentSkipListMap.class);

  private Containers() {}

  static boolean isContainer(Class<?> type) {
    return Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
  }

  /** Whether it is one of the JDK's unmodifiable containers, which keep no rule of order. */
  static boolean isReadOnly(Class<?> type) {
    String name = type.getName();
    return name.startsWith("java.util.ImmutableCollections$")
        || name.startsWith("java.util.Collections$Unmodifiable")
        || name.startsWith("java.util.Collections$Empty")
        || name.startsWith("java.util.Collections$Singleton")
        || name.startsWith("java.util.Collections$CopiesList");
  }

  static Class<?> kindOf(Object container, Class<?> declared) {
    Class<?> type = container.getClass();
    while (type.isAnonymousClass()) {
      type = type.getSuperclass();
    }
    if (!Classes.isJdk(type)
        || KINDS.contains(type)
        || (type == declared && !isReadOnly(type) && Modifier.isPublic(type.getModifiers()))) {
      return type;
    }
    boolean sorted =
        !isReadOnly(type)
            || SortedMap.class.isAssignableFrom(declared)
            || SortedSet.class.isAssignableFrom(declared);
    if (container instanceof Map) {
      return sorted && container instanceof SortedMap ? TreeMap.class : LinkedHashMap.class;
    } else if (container instanceof EnumSet) {
      return EnumSet.class;
    } else if (container instanceof Set) {
      return sorted && container instanceof SortedSet ? TreeSet.class : LinkedHashSet.class;
    }
    return container instanceof Queue ? LinkedList.class : ArrayList.class;
  }

  /**
   * The kind that is read where no envelope names one: that of the field's initial value, if any.
   */
  static Class<?> expected(Class<?> declared, boolean map, @Nullable Object initial) {
    if (initial != null
        && (map ? initial instanceof Map : initial instanceof Collection)
        && !isReadOnly(initial.getClass())
        && declared.isAssignableFrom(kindOf(initial, declared))) {
      return kindOf(initial, declared);
    }
    if (declared == Object.class
        || declared == Serializable.class
        || Modifier.isAbstract(declared.getModifiers())) {
      for (Class<?> kind : map ? USUAL_MAPS : USUAL_COLLECTIONS) {
        if (declared.isAssignableFrom(kind)) {
          return kind;
        }
      }
    }
    return declared;
  }

  /** Whether a field's initial value can matter. All lists behave alike, so a list's cannot. */
  static boolean dependsOnInitial(Class<?> declared) {
    return !List.class.isAssignableFrom(declared)
        && (isContainer(declared) || declared == Iterable.class);
  }

  /** Whether it is one of the JDK's kinds that just keep elements where they were put. */
  static boolean isSequence(Class<?> kind) {
    return Classes.isJdk(kind)
        && kind != PriorityQueue.class
        && (List.class.isAssignableFrom(kind) || Queue.class.isAssignableFrom(kind));
  }

  static @Nullable Comparator<?> comparator(@Nullable Object container) {
    if (container instanceof SortedSet<?> set) {
      return set.comparator();
    } else if (container instanceof SortedMap<?, ?> map) {
      return map.comparator();
    }
    return container instanceof PriorityQueue<?> queue ? queue.comparator() : null;
  }

  static boolean takesComparator(Class<?> kind) {
    return kind == TreeSet.class
        || kind == TreeMap.class
        || kind == PriorityQueue.class
        || kind == ConcurrentSkipListMap.class
        || kind == ConcurrentSkipListSet.class;
  }

  /**
   * The buckets of a {@code HashSet} or a {@code HashMap}'s keys, or 0 if adding its elements to a
   * new one gives as many. A table never shrinks, and its order depends on its size.
   */
  static int unusualBuckets(Collection<?> keys) {
    // Each split halves the range of buckets, however many elements are in them.
    Spliterator<?> range = keys.spliterator();
    int buckets = 1;
    while (range.trySplit() != null) {
      buckets *= 2;
    }
    int usual = 16;
    while (keys.size() > usual / 4 * 3) {
      usual *= 2;
    }
    return buckets == 1 || buckets == usual ? 0 : buckets;
  }

  /** The least repeatable hashing among some keys; a single key has no order to lose. */
  static Classes.Hashing hashing(Collection<?> keys, Classes classes) {
    Classes.Hashing worst = Classes.Hashing.VALUE;
    Class<?> last = null;
    for (Object key : keys.size() > 1 ? keys : List.of()) {
      if (key != null && key.getClass() != last) {
        last = key.getClass();
        Classes.Hashing hashing = classes.hashing(Classes.of(key));
        worst = hashing.compareTo(worst) > 0 ? hashing : worst;
      }
    }
    return worst;
  }

  /**
   * Whether a new {@code HashSet} would hold these in this order. Where one is expected and would
   * not, a {@code LinkedHashSet} is read instead.
   */
  static boolean isInHashOrder(Collection<?> elements, Classes classes) {
    if (hashing(elements, classes) == Classes.Hashing.IDENTITY) {
      return false;
    }
    var hashed = new HashSet<@Nullable Object>();
    elements.forEach(hashed::add);
    return Arrays.equals(hashed.toArray(), elements.toArray());
  }

  /** The elements to write. {@code Set.of} and {@code Map.of} shuffle theirs in each process. */
  static Collection<?> inRepeatableOrder(Object container, Collection<?> keys) {
    if (keys.size() < 2
        || container instanceof List
        || !container.getClass().getName().startsWith("java.util.ImmutableCollections$")) {
      return keys;
    }
    Class<?> first = Classes.of(keys.iterator().next());
    boolean comparable =
        Comparable.class.isAssignableFrom(first)
            && keys.stream().allMatch(key -> Classes.of(key) == first);
    return comparable
        ? keys.stream().sorted().toList()
        : keys.stream().sorted(Comparator.comparing(String::valueOf)).toList();
  }

  /** Whether a {@code LinkedHashMap} of two or more keys moves each to its end when it is read. */
  @SuppressWarnings("NonApiType") // Only this class has such an order, and a public clone.
  static boolean isAccessOrdered(LinkedHashMap<?, ?> map) {
    var copy = (Map<?, ?>) map.clone();
    Object first = copy.keySet().iterator().next();
    var unused = copy.get(first);
    return !Objects.equals(first, copy.keySet().iterator().next());
  }

  /** An empty container. Its elements' types are checked as they are read. */
  @SuppressWarnings({"unchecked", "rawtypes"})
  static Object create(Class<?> kind, Class<?> key, int buckets, @Nullable Comparator<?> order)
      throws ReflectiveOperationException {
    if (kind == ArrayList.class) {
      return new ArrayList<>();
    } else if (kind == EnumSet.class) {
      return EnumSet.noneOf((Class) key);
    } else if (kind == EnumMap.class) {
      return new EnumMap(key);
    } else if (order != null) {
      return kind.getConstructor(Comparator.class).newInstance(order);
    } else if (buckets > 0 && kind == HashSet.class) {
      // The table is made by the first addition.
      var set = new HashSet<>(buckets);
      set.add("");
      set.clear();
      return set;
    } else if (buckets > 0 && kind == HashMap.class) {
      var map = new HashMap<>(buckets);
      map.put("", "");
      map.clear();
      return map;
    }
    Constructor<?> constructor = kind.getDeclaredConstructor();
    constructor.trySetAccessible();
    return constructor.newInstance();
  }
}
