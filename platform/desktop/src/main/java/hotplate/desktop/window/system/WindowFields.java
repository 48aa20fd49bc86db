package hotplate.desktop.window.system;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetAddress;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.BiPredicate;
import org.slf4j.LoggerFactory;

/**
 * Finds an object that a GLFW window on Linux points to. GLFW turns the input method on and offers
 * neither a way to turn it off nor its handle, so the handle is recognised by its contents. Fields
 * are followed through {@code /proc}, where one that is no pointer reads as zeros.
 */
final class WindowFields {
  private final FileChannel memory;

  private WindowFields(FileChannel memory) {
    this.memory = memory;
  }

  /** The first field of a {@code GLFWwindow} that passes a test, or {@code NULL}. */
  static long find(long window, BiPredicate<WindowFields, Long> wanted) {
    long size = new NativeLibrary("libc.so.6").call("malloc_usable_size", window);
    try (var memory = FileChannel.open(Path.of("/proc/self/mem"))) {
      var fields = new WindowFields(memory);
      for (long offset = 0; offset + Long.BYTES <= size; offset += Long.BYTES) {
        long field = memGetAddress(window + offset);
        if (field != NULL && wanted.test(fields, field)) {
          return field;
        }
      }
    } catch (IOException e) {
      LoggerFactory.getLogger(WindowFields.class).info("The input method stays on", e);
    }
    return NULL;
  }

  long pointerAt(long address) {
    return read(address, Long.BYTES).order(ByteOrder.nativeOrder()).getLong(0);
  }

  boolean hasText(long address, String text) {
    ByteBuffer expected = StandardCharsets.US_ASCII.encode(text + '\0');
    return read(address, expected.remaining()).equals(expected);
  }

  private ByteBuffer read(long address, int length) {
    ByteBuffer bytes = ByteBuffer.allocate(length);
    try {
      if (address > 0) {
        memory.read(bytes, address);
      }
      return bytes.clear();
    } catch (IOException notMapped) {
      return ByteBuffer.allocate(length);
    }
  }
}
