package hotplate.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.probe.Probe;
import hotplate.yard.Yard;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Makes the jars that tests swap in. */
final class Jars {
  /** The version of {@link #next}'s jars, which is above that of every built-in bundle. */
  static final String NEXT = "1.99.0";

  private static final String PROBE_IMPORTS =
      "org.osgi.framework,hotplate.api.game,hotplate.api.input,hotplate.api.scene,hotplate.gpu,org.lwjgl.system";

  /** By the bundle's name. Many tests swap in the same ones, which are slow to compress. */
  private static final Map<String, byte[]> NEXT_JARS = new ConcurrentHashMap<>();

  private final Path folder;

  Jars(Path folder) {
    this.folder = folder;
  }

  static String builtInVersion(String name) throws IOException {
    try (var jar = new JarFile(Hotplate.builtIn(name).toFile())) {
      return jar.getManifest().getMainAttributes().getValue("Bundle-Version");
    }
  }

  /** A later version of a built-in bundle, with an entry more; returns the file's name. */
  String next(String name) throws IOException {
    String file = name + "-next.jar";
    byte[] known = NEXT_JARS.get(name);
    if (known != null) {
      Files.write(folder.resolve(file), known);
      return file;
    }
    write(
        file,
        entries(Hotplate.builtIn(name)),
        Map.of("Bundle-Version", NEXT),
        Map.of("second-edition.txt", name.getBytes(UTF_8)));
    NEXT_JARS.put(name, Files.readAllBytes(folder.resolve(file)));
    return file;
  }

  /** A built-in bundle as version 1.0.2, without the entries whose names match. */
  String without(String name, String pattern) throws IOException {
    Map<String, byte[]> entries = entries(Hotplate.builtIn(name));
    assertThat(entries.keySet().removeIf(entry -> entry.matches(pattern))).isTrue();
    return write(name + "-1.0.2.jar", entries, Map.of("Bundle-Version", "1.0.2"), Map.of());
  }

  /**
   * The probe game, with a fault or {@code none}, and further headers as name and value in turn.
   */
  String probe(String version, String fault, String... more) throws IOException {
    Map<String, byte[]> entries = classesBeside(Probe.class);
    var headers =
        new HashMap<>(
            Map.of(
                "Bundle-ManifestVersion",
                "2",
                "Bundle-SymbolicName",
                "probe",
                "Bundle-Version",
                version,
                "Bundle-Activator",
                Probe.class.getName(),
                "Import-Package",
                PROBE_IMPORTS,
                "Probe-Fault",
                fault));
    for (int index = 0; index < more.length; index += 2) {
      headers.merge(more[index], more[index + 1], (old, added) -> old + "," + added);
    }
    String component =
        """
        <scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="throwing">
          <implementation class="hotplate.probe.Probe$Throwing"/>
          <service><provide interface="java.lang.Runnable"/></service>
        </scr:component>
        """;
    return write(
        "probe-" + version + ".jar",
        entries,
        headers,
        Map.of("throwing.xml", component.getBytes(UTF_8)));
  }

  /** The game that uses physics and music. */
  String yard() throws IOException {
    String component =
        """
        <scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="yard" init="1">
          <implementation class="hotplate.yard.Yard"/>
          <service><provide interface="hotplate.api.game.GameProvider"/></service>
          <reference name="physics" interface="hotplate.api.physics.Physics" parameter="0"/>
        </scr:component>
        """;
    return write(
        "yard.jar",
        classesBeside(Yard.class),
        Map.of(
            "Bundle-ManifestVersion", "2",
            "Bundle-SymbolicName", "yard",
            "Bundle-Version", "1.0.0",
            "Service-Component", "yard.xml",
            "DynamicImport-Package", "hotplate.api.*,org.joml"),
        Map.of("yard.xml", component.getBytes(UTF_8)));
  }

  private static Map<String, byte[]> classesBeside(Class<?> type) throws IOException {
    var entries = new TreeMap<String, byte[]>();
    Path own = Path.of(URI.create(type.getResource(type.getSimpleName() + ".class").toString()));
    try (Stream<Path> classes = Files.list(own.getParent())) {
      for (Path file : classes.toList()) {
        entries.put(
            type.getPackageName().replace('.', '/') + "/" + file.getFileName(),
            Files.readAllBytes(file));
      }
    }
    return entries;
  }

  /** A jar with no OSGi headers. */
  String plain() throws IOException {
    return write("plain.jar", Map.of(), Map.of(), Map.of("readme.txt", new byte[] {'!'}));
  }

  /** Puts a jar in a user's bundles folder, as one that they have agreed to. */
  void trust(Hotplate hotplate, String jar) throws IOException, NoSuchAlgorithmException {
    byte[] bytes = Files.readAllBytes(folder.resolve(jar));
    Path trusted = Files.createDirectories(hotplate.home().resolve("bundles/trusted"));
    Files.createFile(
        trusted.resolve(
            HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes))));
    Files.write(trusted.resolveSibling("probe.jar"), bytes);
  }

  private static Map<String, byte[]> entries(Path jar) throws IOException {
    var entries = new TreeMap<String, byte[]>();
    try (var zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        entries.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
      }
    }
    return entries;
  }

  private String write(
      String name, Map<String, byte[]> base, Map<String, String> headers, Map<String, byte[]> added)
      throws IOException {
    var entries = new TreeMap<>(base);
    entries.putAll(added);
    byte[] old = entries.remove(JarFile.MANIFEST_NAME);
    var manifest = old == null ? new Manifest() : new Manifest(new ByteArrayInputStream(old));
    manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
    headers.forEach(manifest.getMainAttributes()::putValue);
    try (var out =
        new JarOutputStream(
            new BufferedOutputStream(Files.newOutputStream(folder.resolve(name))), manifest)) {
      out.setLevel(Deflater.BEST_SPEED);
      for (var entry : entries.entrySet()) {
        out.putNextEntry(new JarEntry(entry.getKey()));
        out.write(entry.getValue());
      }
    }
    return name;
  }
}
