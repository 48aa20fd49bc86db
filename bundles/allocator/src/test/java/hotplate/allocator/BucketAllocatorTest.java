package hotplate.allocator;

import hotplate.api.memory.Allocator;
import hotplate.testkit.AllocatorContract;

class BucketAllocatorTest extends AllocatorContract {
  @Override
  protected Allocator allocator() {
    return new BucketAllocator();
  }
}
