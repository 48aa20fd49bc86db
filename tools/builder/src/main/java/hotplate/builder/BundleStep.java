package hotplate.builder;

import aQute.bnd.osgi.Builder;
import aQute.bnd.osgi.Constants;
import aQute.bnd.osgi.EmbeddedResource;
import aQute.bnd.osgi.Jar;
import aQute.bnd.osgi.Resource;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.jar.JarFile;

/** Has bnd write a project's manifest and components. */
final class BundleStep implements Closeable {
  private final List<Path> classPath;
  private final List<KeptJar> opened = new ArrayList<>();

  BundleStep(List<Path> classPath) {
    this.classPath = classPath;
  }

  /**
   * What a project's classes and resources lack to be a bundle.
   *
   * @param libraries present if it is finished as {@link MavenBundle} does it
   * @param seeded whether the entries hold already what its instructions include
   */
  Map<String, byte[]> additions(
      Path folder,
      Map<String, byte[]> entries,
      Optional<CarriedLibraries> libraries,
      boolean seeded)
      throws IOException, BuildFailure {
    if (opened.isEmpty()) {
      for (Path jar : classPath) {
        opened.add(new KeptJar(jar));
      }
    }
    try (var builder = new Builder()) {
      builder.setBase(folder.toFile());
      for (Path instructions : instructions(folder)) {
        builder.addProperties(instructions.toFile());
      }
      Pom.read(folder.resolve("pom.xml"))
          .ifPresent(pom -> builder.setProperty("project.version", pom.version()));
      if (seeded) {
        builder.unsetProperty(Constants.INCLUDERESOURCE);
      }
      Map<String, Resource> own = new HashMap<>();
      entries.forEach((name, bytes) -> own.put(name, new EmbeddedResource(bytes, 0)));
      builder.setJar(jarOf(own));
      builder.addClasspath(jarOf(own));
      opened.forEach(builder::addClasspath);
      Jar jar = builder.build();
      if (!builder.getErrors().isEmpty()) {
        throw new BuildFailure(
            folder.resolve("bnd.bnd") + ": " + String.join("\n", builder.getErrors()));
      }
      Map<String, byte[]> added = new TreeMap<>();
      for (Map.Entry<String, Resource> entry : jar.getResources().entrySet()) {
        if (!own.containsKey(entry.getKey())) {
          var bytes = new ByteArrayOutputStream();
          entry.getValue().write(bytes);
          added.put(entry.getKey(), bytes.toByteArray());
        }
      }
      if (libraries.isPresent()) {
        StrictCalls.rewrite(added);
        libraries.get().addTo(added);
        Headers.complete(jar.getManifest().getMainAttributes(), libraries.get());
      }
      var manifest = new ByteArrayOutputStream();
      jar.writeManifest(manifest);
      added.put(JarFile.MANIFEST_NAME, manifest.toByteArray());
      return added;
    } catch (BuildFailure | IOException e) {
      throw e;
    } catch (Exception e) {
      throw new BuildFailure(folder + ": bnd cannot make the bundle (" + e + ")");
    }
  }

  private static Jar jarOf(Map<String, Resource> entries) {
    var jar = new Jar("classes");
    entries.forEach(jar::putResource);
    return jar;
  }

  /**
   * The bnd.bnd files of the enclosing Maven projects, outermost first, and then the project's own.
   */
  private static List<Path> instructions(Path folder) {
    var files = new ArrayDeque<Path>();
    for (Path each = folder.toAbsolutePath(); each != null; each = each.getParent()) {
      if (Files.exists(each.resolve("bnd.bnd")) && (files.isEmpty() || isParentOfModules(each))) {
        files.addFirst(each.resolve("bnd.bnd"));
      }
    }
    return List.copyOf(files);
  }

  private static boolean isParentOfModules(Path folder) {
    return Files.exists(folder.resolve("pom.xml")) && !Files.exists(folder.resolve("src"));
  }

  @Override
  public void close() {
    opened.forEach(KeptJar::release);
  }

  /** A jar that stays indexed from build to build, although bnd closes its class path. */
  private static final class KeptJar extends Jar {
    KeptJar(Path file) throws IOException {
      super(file.toFile());
    }

    @Override
    public void close() {}

    void release() {
      super.close();
    }
  }
}
