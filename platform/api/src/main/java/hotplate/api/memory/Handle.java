package hotplate.api.memory;

/**
 * Names one entry of the {@link Pool} that issued it. A handle is never saved in a snapshot.
 *
 * @param slot where the entry lies, counted from 0 across buckets; it never changes, so it can
 *     index arrays kept beside the pool
 * @param generation tells this entry from the slot's earlier and later ones
 * @param <T> what the pool holds
 */
@SuppressWarnings("UnusedTypeParameter") // T keeps one kind of handle out of another kind of pool.
public record Handle<T>(int slot, int generation) {}
