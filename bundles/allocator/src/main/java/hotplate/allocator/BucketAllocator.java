package hotplate.allocator;

import hotplate.api.memory.Allocator;
import hotplate.api.memory.Pool;
import java.util.concurrent.atomic.AtomicInteger;
import org.osgi.service.component.annotations.Component;

/** The allocator service. */
@Component
public final class BucketAllocator implements Allocator {
  /**
   * 2^32 over the golden ratio: its multiples stay far apart, so pools reject each other's handles.
   */
  private static final int GENERATION_STRIDE = 0x9E3779B9;

  private final AtomicInteger firstGeneration = new AtomicInteger(1);

  @Override
  public <T> Pool<T> pool(String name, int bucketSize, int initialBuckets) {
    if (bucketSize < 1 || Integer.bitCount(bucketSize) != 1) {
      throw new IllegalArgumentException("a bucket's size is a power of two, not " + bucketSize);
    }
    if (initialBuckets < 0) {
      throw new IllegalArgumentException("cannot make " + initialBuckets + " buckets");
    }
    return new BucketPool<>(
        name, bucketSize, initialBuckets, firstGeneration.getAndAdd(GENERATION_STRIDE));
  }
}
