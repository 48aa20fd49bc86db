package hotplate.exporter;

import hotplate.builder.Jars;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** The Hotplate that a game is exported from: a built checkout's, or either package. */
record Installation(Path folder) {
  /** Our games, the menu that chooses among them, and the developer's loop. */
  private static final Set<String> LEFT_OUT =
      Set.of(
          "hotplate-qubi.jar",
          "hotplate-codebread.jar",
          "hotplate-menu.jar",
          "hotplate-console.jar");

  /** What playing needs on every system: all but the native libraries and the start script. */
  Tree platform() throws IOException {
    Tree tree =
        new Tree()
            .addFile("bin/java.options", folder.resolve("bin/java.options"))
            .addFolder("bundles/", folder.resolve("bundles"), name -> !LEFT_OUT.contains(name));
    for (Path jar : libraries()) {
      tree.addFile(nameOf(jar), jar);
    }
    return tree;
  }

  /**
   * The libraries once more, with their entries not compressed. An archive that is compressed as a
   * whole then finds what their classes have in common, which saves about 9 MB.
   */
  Tree uncompressedLibraries() throws IOException {
    var tree = new Tree();
    for (Path jar : libraries()) {
      tree.add(
          nameOf(jar),
          () -> {
            var bytes = new ByteArrayOutputStream();
            Jars.write(Jars.read(jar), bytes);
            return bytes.toByteArray();
          });
    }
    return tree;
  }

  /** The native libraries that it has itself, whichever systems they are for. */
  Tree ownNatives() throws IOException {
    return new Tree()
        .addFolder("natives/", folder.resolve("natives"), name -> true)
        .addFolder("lib/", folder.resolve("lib"), Installation::isNative)
        .addFolder("net/", folder.resolve("net"), Installation::isNative);
  }

  /** The jars of some of its folders. */
  List<Path> jars(String... folders) throws IOException {
    Stream.Builder<Path> found = Stream.builder();
    for (String name : folders) {
      try (Stream<Path> files = Files.list(folder.resolve(name))) {
        files.filter(file -> file.toString().endsWith(".jar")).sorted().forEach(found);
      }
    }
    return found.build().toList();
  }

  /** The jars of plain Java that are not bundles of Hotplate's. */
  List<Path> libraries() throws IOException {
    return jars("lib", "framework", "net").stream()
        .filter(jar -> !isNative(String.valueOf(jar.getFileName())))
        .toList();
  }

  /** A header of one of its jars. */
  String header(String jar, String name) throws IOException {
    try (var file = new JarFile(folder.resolve(jar).toFile())) {
      return file.getManifest().getMainAttributes().getValue(name);
    }
  }

  /** One of its start scripts, speaking of the game in place of Hotplate. */
  String script(String name) throws IOException {
    // A package with a runtime starts from one script alone, and keeps the other for this.
    Path file = folder.resolve("bin").resolve(name);
    return Files.readString(Files.exists(file) ? file : folder.resolve("dev").resolve(name))
        .replace("Starts Hotplate", "Starts the game")
        .replace("Hotplate needs", "This game needs");
  }

  private static String nameOf(Path jar) {
    return jar.resolveSibling("").getFileName() + "/" + jar.getFileName();
  }

  private static boolean isNative(String jar) {
    return jar.contains("-natives-") || jar.startsWith("netty-codec-native-quic-");
  }
}
