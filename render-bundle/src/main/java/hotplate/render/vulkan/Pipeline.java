package hotplate.render.vulkan;

import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import java.util.function.LongSupplier;

/** A pipeline that is made when it is first bound, so that opening a screen compiles nothing. */
public final class Pipeline {
  private final boolean computes;
  private final LongSupplier make;
  private long handle;

  Pipeline(boolean computes, LongSupplier make) {
    this.computes = computes;
    this.make = make;
  }

  boolean computes() {
    return computes;
  }

  long handle() {
    if (handle == VK_NULL_HANDLE) {
      handle = make.getAsLong();
    }
    return handle;
  }
}
