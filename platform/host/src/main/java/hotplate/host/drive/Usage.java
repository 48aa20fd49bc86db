package hotplate.host.drive;

import hotplate.gpu.Gpu;
import hotplate.host.run.HostServices;
import java.io.File;
import java.util.concurrent.atomic.AtomicLong;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryUtil;

/**
 * What a leaking bundle would pile up. A figure that this system cannot give is -1.
 *
 * @param departedLoaders class loaders of replaced bundles that a full collection does not free
 * @param nativeBytes allocated through LWJGL, which counts only with {@code
 *     -Dorg.lwjgl.util.DebugAllocator=true}
 */
record Usage(int departedLoaders, int threads, int openFiles, long nativeBytes, long gpuBytes) {
  static Usage measure(HostServices services) {
    services.installation().background().awaitRetirement();
    // The first collection only queues what has a cleaner or a finalizer.
    System.gc();
    System.gc();
    String[] files = new File("/proc/self/fd").list();
    var nativeBytes = new AtomicLong(-1);
    if (Configuration.DEBUG_MEMORY_ALLOCATOR.get(false)) {
      nativeBytes.set(0);
      MemoryUtil.memReport(
          (address, bytes, thread, threadName, trace) -> nativeBytes.addAndGet(bytes));
    }
    return new Usage(
        services.installation().lifecycle().departedLoaders(),
        Thread.getAllStackTraces().size(),
        files == null ? -1 : files.length,
        nativeBytes.get(),
        services
            .registry()
            .resident(Gpu.class)
            .openedDevice()
            .map(device -> device.memoryUse().allocatedBytes())
            .orElse(0L));
  }
}
