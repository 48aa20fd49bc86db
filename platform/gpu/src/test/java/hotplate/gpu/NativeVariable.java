package hotplate.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.linux.DynamicLinkLoader.RTLD_LAZY;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlopen;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlsym;

import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** Sets an environment variable for the native libraries of this process, until it is closed. */
public final class NativeVariable implements AutoCloseable {
  private final long libc = dlopen("libc.so.6", RTLD_LAZY);
  private final String name;

  public NativeVariable(String name, String value) {
    this.name = name;
    set(value);
  }

  private void set(String value) {
    try (MemoryStack stack = stackPush()) {
      long key = memAddress(stack.UTF8(name));
      if (value == null) {
        JNI.invokePI(key, dlsym(libc, "unsetenv"));
      } else {
        JNI.invokePPI(key, memAddress(stack.UTF8(value)), 1, dlsym(libc, "setenv"));
      }
    }
  }

  @Override
  public void close() {
    set(System.getenv(name));
  }
}
