package hotplate.testkit;

import hotplate.api.memory.Allocator;

class PlainAllocatorTest extends AllocatorContract {
  @Override
  protected Allocator allocator() {
    return new PlainAllocator();
  }
}
