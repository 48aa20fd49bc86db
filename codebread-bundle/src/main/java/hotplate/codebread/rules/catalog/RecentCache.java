package hotplate.codebread.rules.catalog;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * Keeps the last few values that were derived from content, since an online guest restores its game
 * many times a second. Any thread may use it.
 *
 * @param <K> an immutable key
 * @param <V> what follows from the key alone
 */
public final class RecentCache<K, V> {
  private final int most;

  /** The most recently used comes last. */
  private final Map<K, V> values = new LinkedHashMap<>(16, 0.75f, true);

  public RecentCache(int most) {
    this.most = most;
  }

  public synchronized V get(K key, Function<K, V> derive) {
    V value = values.computeIfAbsent(key, derive);
    if (values.size() > most) {
      values.remove(values.keySet().iterator().next());
    }
    return value;
  }
}
