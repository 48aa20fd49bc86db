package hotplate.gpu.libc;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;

import org.jspecify.annotations.Nullable;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/**
 * An environment variable as this process's native libraries see it, which Java itself cannot
 * change. It holds its value until it is closed. Without glibc, nothing happens.
 */
public final class NativeVariable implements AutoCloseable {
  private final String name;
  private final @Nullable String original;

  public NativeVariable(String name, String value) {
    this.name = name;
    // Before the change, since Java copies the environment when it is first asked.
    original = System.getenv(name);
    set(name, value);
  }

  /** Sets a variable for good, or with null removes it. */
  public static void set(String name, @Nullable String value) {
    long function = Libc.function(value == null ? "unsetenv" : "setenv");
    if (function == NULL) {
      return;
    }
    try (MemoryStack stack = stackPush()) {
      long key = memAddress(stack.UTF8(name));
      if (value == null) {
        JNI.invokePI(key, function);
      } else {
        JNI.invokePPI(key, memAddress(stack.UTF8(value)), 1, function);
      }
    }
  }

  /** Goes back to the value that the process started with. */
  @Override
  public void close() {
    set(name, original);
  }
}
