package hotplate.builder;

import aQute.bnd.osgi.Builder;
import aQute.bnd.osgi.Constants;
import aQute.bnd.osgi.Jar;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import javax.xml.xpath.XPathFactory;
import org.xml.sax.InputSource;

/** Has bnd write a project's manifest and components, as its Maven plugin does. */
final class BundleStep implements Closeable {
  private final List<Path> classPath;
  private final List<KeptJar> opened = new ArrayList<>();

  BundleStep(List<Path> classPath) {
    this.classPath = classPath;
  }

  void write(Project project, Path file) throws IOException, BuildFailure {
    if (opened.isEmpty()) {
      for (Path jar : classPath) {
        opened.add(new KeptJar(jar));
      }
    }
    try (var builder = new Builder()) {
      builder.setBase(project.folder().toFile());
      for (Path instructions : instructions(project.folder())) {
        builder.addProperties(instructions.toFile());
      }
      Path pom = project.folder().resolve("pom.xml");
      if (Files.exists(pom)) {
        builder.setProperty(
            "project.version",
            XPathFactory.newDefaultInstance()
                .newXPath()
                .evaluate("/*/*[local-name()='version']", new InputSource(pom.toUri().toString())));
      }
      if (project.isSeeded()) {
        builder.unsetProperty(Constants.INCLUDERESOURCE);
      }
      builder.setJar(new Jar(project.output().toFile()));
      builder.addClasspath(project.output().toFile());
      opened.forEach(builder::addClasspath);
      Jar jar = builder.build();
      if (!builder.getErrors().isEmpty()) {
        throw new BuildFailure(
            project.folder().resolve("bnd.bnd") + ": " + String.join("\n", builder.getErrors()));
      }
      jar.setCompression(Jar.Compression.STORE);
      jar.write(file.toFile());
    } catch (BuildFailure | IOException e) {
      throw e;
    } catch (Exception e) {
      throw new BuildFailure(project.folder() + ": bnd cannot make the bundle (" + e + ")");
    }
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
