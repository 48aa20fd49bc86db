package hotplate.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import org.lwjgl.system.linux.DynamicLinkLoader;

/**
 * Changes this JVM's working folder until it is closed. Java has no call for that, so this calls
 * the C library's {@code chdir} and corrects the copies that the JDK made when it started.
 */
final class WorkingFolder implements AutoCloseable {
  private final Path before = Path.of("").toAbsolutePath();

  /** Whether this is Linux, with the JDK's packages opened as the launcher's pom opens them. */
  static boolean canChange() {
    Module jdk = File.class.getModule();
    Module own = WorkingFolder.class.getModule();
    return Platform.get() == Platform.LINUX
        && jdk.isOpen("java.io", own)
        && jdk.isOpen("sun.nio.fs", own);
  }

  WorkingFolder(Path folder) throws IOException {
    changeTo(folder.toRealPath());
  }

  @Override
  public void close() {
    changeTo(before);
  }

  private static void changeTo(Path folder) {
    String name = folder.toString();
    long libc = DynamicLinkLoader.dlopen("libc.so.6", DynamicLinkLoader.RTLD_LAZY);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      long path = MemoryUtil.memAddress(stack.UTF8(name));
      assertThat(JNI.invokePI(path, DynamicLinkLoader.dlsym(libc, "chdir")))
          .as("chdir %s", name)
          .isZero();
    }
    try {
      field("sun.nio.fs.UnixFileSystem", "defaultDirectory")
          .set(FileSystems.getDefault(), name.getBytes(UTF_8));
      for (Field system : File.class.getDeclaredFields()) {
        // Found by its type, since its name differs between JDKs.
        if (system.getType().getName().equals("java.io.FileSystem")) {
          system.setAccessible(true);
          field("java.io.UnixFileSystem", "userDir").set(system.get(null), name);
        }
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("this JDK keeps its working folder elsewhere", e);
    }
    System.setProperty("user.dir", name);
    assertThat(new File("").getAbsolutePath()).isEqualTo(name);
  }

  private static Field field(String type, String name) throws ReflectiveOperationException {
    Field field = Class.forName(type).getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }
}
