package hotplate.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.linux.DynamicLinkLoader.RTLD_LAZY;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlopen;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlsym;

import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;

/**
 * Mesa's device-select layer looks for Wayland, and where there is no desktop session (a container,
 * CI, ssh) it prints an error each time. It only orders the devices, which is done here anyway.
 */
final class QuietLoader {
  private QuietLoader() {}

  static void skipDeviceSelectLayer() {
    if (Platform.get() != Platform.LINUX || System.getenv("XDG_RUNTIME_DIR") != null) {
      return;
    }
    // Java cannot change its own environment; the C library can.
    long libc = dlopen("libc.so.6", RTLD_LAZY);
    long setenv = libc == NULL ? NULL : dlsym(libc, "setenv");
    if (setenv != NULL) {
      try (MemoryStack stack = stackPush()) {
        long name = memAddress(stack.ASCII("NODEVICE_SELECT"));
        JNI.invokePPI(name, memAddress(stack.ASCII("1")), 0, setenv);
      }
    }
  }
}
