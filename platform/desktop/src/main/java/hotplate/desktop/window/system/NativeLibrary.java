package hotplate.desktop.window.system;

import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.SharedLibrary;
import org.slf4j.LoggerFactory;

/** One of the system's libraries, which stays loaded. What it lacks does nothing, and gives 0. */
final class NativeLibrary {
  private static final int MOST_ARGUMENTS = 5;

  private final @Nullable SharedLibrary library;

  NativeLibrary(String name) {
    library = load(name);
  }

  private static @Nullable SharedLibrary load(String name) {
    try {
      return APIUtil.apiCreateLibrary(name);
    } catch (UnsatisfiedLinkError e) {
      LoggerFactory.getLogger(NativeLibrary.class).info("{} did not load", name, e);
      return null;
    }
  }

  long address(String symbol) {
    return library == null ? NULL : library.getFunctionAddress(symbol);
  }

  /**
   * Calls a function of integers and pointers. On x64 and arm64 each takes a whole register or
   * slot, and those that a function does not expect are ignored.
   */
  long call(String function, long... arguments) {
    if (arguments.length > MOST_ARGUMENTS) {
      throw new IllegalArgumentException(function + " is given over five arguments");
    }
    long address = address(function);
    long[] all = Arrays.copyOf(arguments, MOST_ARGUMENTS);
    return address == NULL ? 0 : JNI.invokePPPPPP(all[0], all[1], all[2], all[3], all[4], address);
  }
}
