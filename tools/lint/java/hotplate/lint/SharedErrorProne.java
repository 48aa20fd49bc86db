package hotplate.lint;

import com.sun.source.util.JavacTask;
import com.sun.source.util.Plugin;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Runs Error Prone from the class loader of Maven's compiler plugin, which lasts for the whole
 * build. On the processor path, javac would load it afresh for each module's source and again for
 * its tests, and loading and warming it takes longer than most of those checks.
 */
public final class SharedErrorProne implements Plugin {
  /**
   * The checks about libraries and annotations that the project does not use, by a part of their
   * names. They can find nothing, and take a sixth of Error Prone's time.
   */
  private static final Pattern IRRELEVANT =
      Pattern.compile(
          "Android|ASTHelpers|AsyncCallable|AsyncFunction|AutoValue|Dagger|Flogger|ForOverride|Fragment"
              + "|Futures|FutureTransform|Guice|^Immutable$|Inject|InlineMe|Joda|JUnit3|JUnit4|Lenient"
              + "|^Lite|Mock|Multimap|Preconditions|CheckNotNull|Proto|Robolectric|^Rx|Truth");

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
          .init(task, withoutIrrelevantChecks(shared, options));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Error Prone does not start", e);
    }
  }

  private static String[] withoutIrrelevantChecks(ClassLoader loader, String[] options)
      throws ReflectiveOperationException {
    var all = new ArrayList<>(List.of(options));
    Class<?> checks = loader.loadClass("com.google.errorprone.scanner.BuiltInCheckerSuppliers");
    for (String group : List.of("ENABLED_ERRORS", "ENABLED_WARNINGS")) {
      for (Object check : (Iterable<?>) checks.getField(group).get(null)) {
        String name = (String) check.getClass().getMethod("canonicalName").invoke(check);
        if (IRRELEVANT.matcher(name).find()
            && (Boolean) check.getClass().getMethod("disableable").invoke(check)) {
          all.add("-Xep:" + name + ":OFF");
        }
      }
    }
    return all.toArray(String[]::new);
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
