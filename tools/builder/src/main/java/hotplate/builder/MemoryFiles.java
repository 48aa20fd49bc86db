package hotplate.builder;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** Gives javac a project's earlier classes from memory, and keeps there what it writes. */
final class MemoryFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
  private final Map<String, List<JavaFileObject>> earlier = new HashMap<>();
  private final Map<Path, Map<String, byte[]>> written = new HashMap<>();

  /**
   * Shows javac the classes of all sources but those being compiled.
   *
   * @param classes each source file's classes, by entry name
   */
  MemoryFiles(
      StandardJavaFileManager disk, Map<Path, Map<String, byte[]>> classes, Set<Path> compiled) {
    super(disk);
    classes.forEach(
        (source, entries) ->
            entries.forEach(
                (name, bytes) -> {
                  List<JavaFileObject> inPackage =
                      earlier.computeIfAbsent(Jars.packageOf(name), unused -> new ArrayList<>());
                  if (!compiled.contains(source)) {
                    inPackage.add(new EarlierClass(name, bytes));
                  }
                }));
  }

  /** Each source file's new classes. */
  Map<Path, Map<String, byte[]>> written() {
    return written;
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    // The project's packages are its alone, even where an older build of it is on the class path.
    List<JavaFileObject> own = earlier.get(packageName);
    return own != null && location == StandardLocation.CLASS_PATH
        ? own
        : super.list(location, packageName, kinds, recurse);
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof EarlierClass
        ? file.getName().substring(0, file.getName().lastIndexOf('.')).replace('/', '.')
        : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, JavaFileObject.Kind kind, FileObject source) {
    Map<String, byte[]> classes =
        written.computeIfAbsent(fileManager.asPath(source), unused -> new HashMap<>());
    return new SimpleJavaFileObject(EarlierClass.NOWHERE, kind) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            classes.put(className.replace('.', '/') + kind.extension, toByteArray());
          }
        };
      }
    };
  }

  private static final class EarlierClass extends SimpleJavaFileObject {
    static final URI NOWHERE = URI.create("memory:///class");

    private final String entry;
    private final byte[] bytes;

    EarlierClass(String entry, byte[] bytes) {
      super(NOWHERE, Kind.CLASS);
      this.entry = entry;
      this.bytes = bytes;
    }

    @Override
    public String getName() {
      return entry;
    }

    @Override
    public InputStream openInputStream() {
      return new ByteArrayInputStream(bytes);
    }
  }
}
