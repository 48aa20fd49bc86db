package hotplate.gpu.libc;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.linux.DynamicLinkLoader.RTLD_LAZY;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlopen;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlsym;

import org.lwjgl.system.Platform;

/** Finds glibc's functions. */
final class Libc {
  private Libc() {}

  /** A function's address; {@code NULL} on a system with no glibc. */
  static long function(String name) {
    long libc = Platform.get() == Platform.LINUX ? dlopen("libc.so.6", RTLD_LAZY) : NULL;
    return libc == NULL ? NULL : dlsym(libc, name);
  }
}
