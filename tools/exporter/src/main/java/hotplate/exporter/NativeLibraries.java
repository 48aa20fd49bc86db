package hotplate.exporter;

import hotplate.builder.BuildFailure;
import hotplate.builder.Jars;
import hotplate.builder.Library;
import hotplate.builder.Maven;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Finds a system's native libraries: in the installation if it has them, or else through Maven. */
final class NativeLibraries {
  private static final String QUIC = "netty-codec-native-quic";

  /** A jar of native code, and the installation's folder where it belongs. */
  private record Wanted(
      String folder, String group, String artifact, String version, String classifier) {
    String name() {
      return folder + "/" + artifact + "-" + classifier + ".jar";
    }

    String dependency() {
      return """
          <dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version><classifier>%s</classifier>
          <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions></dependency>
          """
          .formatted(group, artifact, version, classifier);
    }

    boolean is(Library library) {
      return library.file().endsWith(artifact + "-" + version + "-" + classifier + ".jar");
    }
  }

  private final Installation installation;
  private final Path cache;

  /** Takes the folder where Maven's answers are kept. */
  NativeLibraries(Installation installation, Path cache) {
    this.installation = installation;
    this.cache = cache;
  }

  /** For Linux, LWJGL's are unpacked, so that they need no copying at each start. */
  Tree of(Target target) throws IOException, BuildFailure {
    var tree = new Tree();
    List<Wanted> wanted = new ArrayList<>();
    Path unpacked = installation.folder().resolve("natives");
    if (target.isLinux() && Files.isDirectory(unpacked)) {
      tree.addFolder("natives/", unpacked, name -> true);
    } else {
      wanted.addAll(lwjgl(target));
    }
    String netty = installation.header("net/netty-common.jar", "Implementation-Version");
    target
        .nettySystems()
        .forEach(system -> wanted.add(new Wanted("net", "io.netty", QUIC, netty, system)));

    List<Library> fetched =
        fetch(target, wanted.stream().filter(each -> !Files.exists(own(each))).toList());
    for (Wanted each : wanted) {
      Path jar = fetched.stream().filter(each::is).map(Library::file).findFirst().orElse(own(each));
      if (target.isLinux() && each.folder().equals("lib")) {
        Jars.read(jar)
            .forEach(
                (name, bytes) -> {
                  if (name.endsWith(".so")) {
                    tree.add("natives/" + name.substring(name.lastIndexOf('/') + 1), () -> bytes);
                  }
                });
      } else {
        tree.addFile(each.name(), jar);
      }
    }
    return tree;
  }

  private Path own(Wanted jar) {
    return installation.folder().resolve(jar.name());
  }

  private List<Wanted> lwjgl(Target target) throws IOException {
    String version = installation.header("lib/lwjgl.jar", "Specification-Version");
    return installation.libraries().stream()
        .map(jar -> String.valueOf(jar.getFileName()).replace(".jar", ""))
        .filter(artifact -> artifact.startsWith("lwjgl"))
        // Only macOS needs a Vulkan library from LWJGL: MoltenVK.
        .filter(artifact -> target == Target.MACOS || !artifact.equals("lwjgl-vulkan"))
        .flatMap(
            artifact ->
                target.lwjglSystems().stream()
                    .map(
                        system ->
                            new Wanted("lib", "org.lwjgl", artifact, version, "natives-" + system)))
        .toList();
  }

  private List<Library> fetch(Target target, List<Wanted> jars) throws IOException, BuildFailure {
    if (jars.isEmpty()) {
      return List.of();
    }
    Path pom = cache.resolve("natives-" + target.lwjglSystems().get(0)).resolve("pom.xml");
    Files.createDirectories(pom.getParent());
    Files.writeString(
        pom,
        """
        <project><modelVersion>4.0.0</modelVersion>
        <groupId>hotplate</groupId><artifactId>natives</artifactId><version>1</version>
        <dependencies>
        %s</dependencies></project>
        """
            .formatted(jars.stream().map(Wanted::dependency).collect(Collectors.joining())));
    return new Maven(cache).libraries(pom);
  }
}
