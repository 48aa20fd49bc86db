package hotplate.net.service;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;

/**
 * Loads a folder of libraries, together with this bundle's classes that use them. Inside the bundle
 * or on the class path, their megabytes would be copied or opened at every start.
 */
final class LibraryLoader extends URLClassLoader {
  private final ClassLoader bundle = LibraryLoader.class.getClassLoader();

  private LibraryLoader(URL[] jars) {
    super("hotplate.net", jars, ClassLoader.getPlatformClassLoader());
  }

  static LibraryLoader over(Path folder) throws IOException {
    var jars = new ArrayList<URL>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.jar")) {
      for (Path jar : files) {
        jars.add(jar.toUri().toURL());
      }
    }
    if (jars.isEmpty()) {
      throw new IOException("there are no jars");
    }
    return new LibraryLoader(jars.toArray(URL[]::new));
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (name.startsWith("hotplate.net.quic.") || name.startsWith("hotplate.net.reach.")) {
      return defineFromBundle(name);
    }
    return name.startsWith("hotplate.") || name.startsWith("org.slf4j.")
        ? bundle.loadClass(name)
        : super.findClass(name);
  }

  private Class<?> defineFromBundle(String name) throws ClassNotFoundException {
    try (InputStream file = bundle.getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (file == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] bytes = file.readAllBytes();
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
