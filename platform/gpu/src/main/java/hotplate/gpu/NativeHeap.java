package hotplate.gpu;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.linux.DynamicLinkLoader.RTLD_LAZY;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlopen;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlsym;

import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;

/**
 * Mesa's software driver allocates each frame's triangles and frees them again. Left alone, glibc
 * hands those pages back every time, and faulting them in takes nearly half of the vertex stage.
 */
final class NativeHeap {
  private static final int M_TRIM_THRESHOLD = -1;
  private static final int M_MMAP_THRESHOLD = -3;

  private NativeHeap() {}

  static void keepFreedPages() {
    long libc = Platform.get() == Platform.LINUX ? dlopen("libc.so.6", RTLD_LAZY) : NULL;
    long mallopt = libc == NULL ? NULL : dlsym(libc, "mallopt");
    if (mallopt != NULL) {
      JNI.invokeI(M_TRIM_THRESHOLD, 24 << 20, mallopt);
      JNI.invokeI(M_MMAP_THRESHOLD, 1 << 20, mallopt);
    }
  }
}
