package hotplate.api.memory;

import org.osgi.annotation.versioning.ProviderType;

/** Makes pools. The allocator bundle implements it; any thread may call it. */
@ProviderType
public interface Allocator {

  /**
   * Makes an empty pool. The caller owns it, and the allocator keeps no reference to it.
   *
   * @param name what the pool holds, such as {@code "texture"}, for error messages
   * @param bucketSize slots in each bucket: a power of two
   * @param initialBuckets how many buckets to make at once; more are added as needed
   * @throws IllegalArgumentException if the size is no power of two or the count is negative
   */
  <T> Pool<T> pool(String name, int bucketSize, int initialBuckets);
}
