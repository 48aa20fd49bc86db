package hotplate.api.memory;

import java.util.function.BiConsumer;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A growing list of fixed-size buckets. An entry keeps its slot for life, and a freed slot is used
 * again before a new one. The allocator bundle implements it; one thread uses it at a time.
 *
 * @param <T> what it holds
 */
@ProviderType
public interface Pool<T> {

  /** Stores an entry, adding a bucket if all are full. */
  Handle<T> add(T entry);

  /**
   * The entry that a handle names.
   *
   * @throws StaleHandleException if it was freed
   */
  T get(Handle<T> handle);

  /** Whether {@link #get} would succeed. */
  boolean contains(Handle<T> handle);

  /**
   * Frees a slot, and returns what it held.
   *
   * @throws StaleHandleException if it was freed before
   */
  T free(Handle<T> handle);

  /**
   * Visits the live entries in slot order, allocating nothing. The visitor may free entries, which
   * are then not visited, and add some, which may or may not be.
   */
  void forEach(BiConsumer<? super Handle<T>, ? super T> visitor);

  /** How many entries are live. */
  int size();

  /** How many slots the buckets have in all. */
  int capacity();
}
