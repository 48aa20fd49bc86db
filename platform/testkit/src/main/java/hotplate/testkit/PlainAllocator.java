package hotplate.testkit;

import hotplate.api.memory.Allocator;
import hotplate.api.memory.Handle;
import hotplate.api.memory.Pool;
import hotplate.api.memory.StaleHandleException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;

/** An {@link Allocator} for tests, which can say how much its users still hold. */
public final class PlainAllocator implements Allocator {
  private final AtomicInteger generations = new AtomicInteger();
  private final List<MapPool<?>> pools = new ArrayList<>();

  @Override
  public synchronized <T> Pool<T> pool(String name, int bucketSize, int initialBuckets) {
    if (bucketSize < 1 || Integer.bitCount(bucketSize) != 1 || initialBuckets < 0) {
      throw new IllegalArgumentException(initialBuckets + " buckets of " + bucketSize);
    }
    MapPool<T> pool = new MapPool<>(name, bucketSize, bucketSize * initialBuckets);
    pools.add(pool);
    return pool;
  }

  /** The live entries of all pools with this name. */
  public synchronized int liveCount(String name) {
    return pools.stream().filter(pool -> pool.name.equals(name)).mapToInt(Pool::size).sum();
  }

  private final class MapPool<T> implements Pool<T> {
    private final String name;
    private final int bucketSize;
    private final BitSet taken = new BitSet();
    private final Map<Handle<T>, T> entries =
        new TreeMap<>(
            Comparator.<Handle<T>>comparingInt(Handle::slot).thenComparingInt(Handle::generation));
    private int capacity;

    MapPool(String name, int bucketSize, int capacity) {
      this.name = name;
      this.bucketSize = bucketSize;
      this.capacity = capacity;
    }

    @Override
    public Handle<T> add(T entry) {
      Handle<T> handle = new Handle<>(taken.nextClearBit(0), generations.incrementAndGet());
      taken.set(handle.slot());
      capacity += handle.slot() == capacity ? bucketSize : 0;
      entries.put(handle, entry);
      return handle;
    }

    @Override
    public T get(Handle<T> handle) {
      T entry = entries.get(handle);
      if (entry == null) {
        throw new StaleHandleException(name, handle);
      }
      return entry;
    }

    @Override
    public boolean contains(Handle<T> handle) {
      return entries.containsKey(handle);
    }

    @Override
    public T free(Handle<T> handle) {
      T entry = get(handle);
      entries.remove(handle);
      taken.clear(handle.slot());
      return entry;
    }

    @Override
    public void forEach(BiConsumer<? super Handle<T>, ? super T> visitor) {
      for (Handle<T> handle : List.copyOf(entries.keySet())) {
        if (contains(handle)) {
          visitor.accept(handle, get(handle));
        }
      }
    }

    @Override
    public int size() {
      return entries.size();
    }

    @Override
    public int capacity() {
      return capacity;
    }
  }
}
