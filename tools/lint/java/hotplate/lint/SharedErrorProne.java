package hotplate.lint;

import com.sun.source.util.JavacTask;
import com.sun.source.util.Plugin;
import java.lang.reflect.Field;

/**
 * Runs Error Prone from the class loader of Maven's compiler plugin, which lasts for the whole
 * build. On the processor path, javac would load it afresh for each module's source and again for
 * its tests, and loading and warming it takes longer than most of those checks.
 */
public final class SharedErrorProne implements Plugin {
  @Override
  public String getName() {
    return "SharedErrorProne";
  }

  @Override
  public void init(JavacTask task, String... options) {
    ClassLoader shared = Thread.currentThread().getContextClassLoader();
    try {
      findChecksIn(shared, task);
      shared
          .loadClass("com.google.errorprone.ErrorProneJavacPlugin")
          .asSubclass(Plugin.class)
          .getConstructor()
          .newInstance()
          .init(task, options);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Error Prone does not start", e);
    }
  }

  /** Error Prone looks for further checks, such as NullAway, in javac's loader of processors. */
  private static void findChecksIn(ClassLoader loader, JavacTask task)
      throws ReflectiveOperationException {
    Class<?> contextType = Class.forName("com.sun.tools.javac.util.Context");
    Class<?> type = Class.forName("com.sun.tools.javac.processing.JavacProcessingEnvironment");
    Object context = task.getClass().getMethod("getContext").invoke(task);
    Field field = type.getDeclaredField("processorClassLoader");
    field.setAccessible(true);
    field.set(type.getMethod("instance", contextType).invoke(null, context), loader);
  }
}
