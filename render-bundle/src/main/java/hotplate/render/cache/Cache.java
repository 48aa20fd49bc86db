package hotplate.render.cache;

import hotplate.api.memory.Allocator;
import hotplate.api.memory.Handle;
import hotplate.api.memory.Pool;
import hotplate.render.vulkan.Frames;
import hotplate.render.vulkan.Resource;
import java.util.IdentityHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Keeps a GPU resource for each key that was asked for lately. Keys are compared by identity. */
public final class Cache<K, V extends Resource> implements Resource {
  /** How many frames an entry outlives its last use. */
  public static final int KEPT_FRAMES = 240;

  private static final int BUCKET_SIZE = 64;
  private static final int SWEEP_FRAMES = 30;

  private static final class Entry<K, V> {
    K key;
    final V value;
    long usedFrame;

    Entry(K key, V value) {
      this.key = key;
      this.value = value;
    }
  }

  private final Frames frames;
  private final Function<K, V> make;
  private final Pool<Entry<K, V>> pool;
  private final IdentityHashMap<K, Handle<Entry<K, V>>> handles = new IdentityHashMap<>();
  private final BiConsumer<Handle<Entry<K, V>>, Entry<K, V>> dropIfOld = this::dropIfOld;

  /** The name says what it holds, for the allocator's messages. */
  public Cache(Allocator allocator, String name, Frames frames, Function<K, V> make) {
    this.frames = frames;
    this.make = make;
    this.pool = allocator.pool(name, BUCKET_SIZE, 1);
  }

  /** The resource, which stays valid for the current frame. */
  public V get(K key) {
    Handle<Entry<K, V>> handle = handles.get(key);
    if (handle == null) {
      handle = pool.add(new Entry<>(key, make.apply(key)));
      handles.put(key, handle);
    }
    Entry<K, V> entry = pool.get(handle);
    entry.usedFrame = frames.number();
    return entry.value;
  }

  public int size() {
    return handles.size();
  }

  /** Whether {@link #get} would make nothing. */
  public boolean holds(K key) {
    return handles.containsKey(key);
  }

  /** Hands the resource of a key that passes a test, and is not in this frame, on to a new key. */
  public void inherit(K heir, Predicate<K> alike) {
    for (Handle<Entry<K, V>> handle : handles.values()) {
      Entry<K, V> entry = pool.get(handle);
      if (entry.usedFrame < frames.number() && alike.test(entry.key)) {
        handles.remove(entry.key);
        entry.key = heir;
        handles.put(heir, handle);
        return;
      }
    }
  }

  /** Frees a key's resource, if it has one, after the current frame. */
  public void drop(K key) {
    Handle<Entry<K, V>> handle = handles.remove(key);
    if (handle != null) {
      frames.current().retire(pool.free(handle).value);
    }
  }

  /** Call once a frame. */
  public void sweep() {
    if (frames.number() % SWEEP_FRAMES == 0) {
      pool.forEach(dropIfOld);
    }
  }

  private void dropIfOld(Handle<Entry<K, V>> handle, Entry<K, V> entry) {
    if (frames.number() - entry.usedFrame > KEPT_FRAMES) {
      handles.remove(entry.key);
      frames.current().retire(pool.free(handle).value);
    }
  }

  @Override
  public void close() {
    pool.forEach((handle, entry) -> pool.free(handle).value.close());
    handles.clear();
  }
}
