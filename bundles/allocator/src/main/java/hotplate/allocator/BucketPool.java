package hotplate.allocator;

import hotplate.api.memory.Handle;
import hotplate.api.memory.Pool;
import hotplate.api.memory.StaleHandleException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Buckets are only ever added, and the free list is threaded through their empty slots. */
final class BucketPool<T> implements Pool<T> {
  private static final int NO_SLOT = -1;

  private final String name;
  private final int bucketSize;
  private final int bucketShift;
  private final List<Bucket<T>> buckets = new ArrayList<>();
  private int nextGeneration;
  private int firstFree = NO_SLOT;
  private int slotsEverUsed;
  private int size;

  BucketPool(String name, int bucketSize, int initialBuckets, int firstGeneration) {
    this.name = name;
    this.bucketSize = bucketSize;
    this.bucketShift = Integer.numberOfTrailingZeros(bucketSize);
    this.nextGeneration = firstGeneration;
    for (int i = 0; i < initialBuckets; i++) {
      buckets.add(new Bucket<>(bucketSize));
    }
  }

  @Override
  public Handle<T> add(T entry) {
    Objects.requireNonNull(entry, "a pool holds no null");
    int slot = takeSlot();
    Handle<T> handle = new Handle<>(slot, nextGeneration++);
    bucketOf(slot).handles[indexOf(slot)] = handle;
    bucketOf(slot).entries[indexOf(slot)] = entry;
    size++;
    return handle;
  }

  @Override
  public T get(Handle<T> handle) {
    if (!contains(handle)) {
      throw new StaleHandleException(name, handle);
    }
    return entryAt(handle.slot());
  }

  @Override
  public boolean contains(Handle<T> handle) {
    int slot = handle.slot();
    if (slot < 0 || slot >= slotsEverUsed) {
      return false;
    }
    Handle<T> live = bucketOf(slot).handles[indexOf(slot)];
    return live != null && live.generation() == handle.generation();
  }

  @Override
  public T free(Handle<T> handle) {
    T entry = get(handle);
    Bucket<T> bucket = bucketOf(handle.slot());
    int index = indexOf(handle.slot());
    bucket.handles[index] = null;
    bucket.entries[index] = null;
    bucket.nextFree[index] = firstFree;
    firstFree = handle.slot();
    size--;
    return entry;
  }

  @Override
  public void forEach(BiConsumer<? super Handle<T>, ? super T> visitor) {
    int end = slotsEverUsed;
    for (int slot = 0; slot < end; slot++) {
      Handle<T> handle = bucketOf(slot).handles[indexOf(slot)];
      if (handle != null) {
        visitor.accept(handle, entryAt(slot));
      }
    }
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public int capacity() {
    return buckets.size() << bucketShift;
  }

  private int takeSlot() {
    if (firstFree != NO_SLOT) {
      int slot = firstFree;
      firstFree = bucketOf(slot).nextFree[indexOf(slot)];
      return slot;
    }
    if (slotsEverUsed == capacity()) {
      buckets.add(new Bucket<>(bucketSize));
    }
    return slotsEverUsed++;
  }

  private T entryAt(int slot) {
    return Objects.requireNonNull(bucketOf(slot).entries[indexOf(slot)]);
  }

  private Bucket<T> bucketOf(int slot) {
    return buckets.get(slot >> bucketShift);
  }

  private int indexOf(int slot) {
    return slot & (bucketSize - 1);
  }

  private static final class Bucket<T> {
    final @Nullable T[] entries;
    final @Nullable Handle<T>[] handles;
    final int[] nextFree;

    @SuppressWarnings("unchecked") // The arrays never leave the pool.
    Bucket(int size) {
      entries = (T[]) new Object[size];
      handles = (Handle<T>[]) new Handle<?>[size];
      nextFree = new int[size];
    }
  }
}
