package hotplate.gpu.libc;

import static org.lwjgl.system.MemoryUtil.NULL;

import org.lwjgl.system.JNI;

/**
 * Mesa's software driver allocates each frame's triangles and frees them again. Left alone, glibc
 * hands those pages back every time, and faulting them in takes nearly half of the vertex stage.
 */
public final class NativeHeap {
  private static final int M_TRIM_THRESHOLD = -1;
  private static final int M_MMAP_THRESHOLD = -3;

  private NativeHeap() {}

  public static void keepFreedPages() {
    long mallopt = Libc.function("mallopt");
    if (mallopt != NULL) {
      JNI.invokeI(M_TRIM_THRESHOLD, 24 << 20, mallopt);
      JNI.invokeI(M_MMAP_THRESHOLD, 1 << 20, mallopt);
    }
  }
}
