package hotplate.builder;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Reads and writes jars as maps from an entry's name to its bytes. */
public final class Jars {
  /** Fixed, so that the same entries give the same jar. */
  private static final LocalDateTime DATE = LocalDateTime.of(2026, 1, 1, 0, 0);

  private Jars() {}

  /** A jar's files. */
  public static SortedMap<String, byte[]> read(Path jar) throws IOException {
    var entries = new TreeMap<String, byte[]>();
    try (var zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (!entry.isDirectory()) {
          try (InputStream in = zip.getInputStream(entry)) {
            entries.put(entry.getName(), in.readAllBytes());
          }
        }
      }
    }
    return entries;
  }

  /** The files below a folder, named as a jar would name them. */
  static SortedMap<String, byte[]> readFolder(Path folder) throws IOException {
    var entries = new TreeMap<String, byte[]>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        entries.put(entryName(folder, file), Files.readAllBytes(file));
      }
    }
    return entries;
  }

  static String entryName(Path root, Path file) {
    return root.relativize(file).toString().replace(File.separatorChar, '/');
  }

  /** The dotted package of an entry, or of a class named with slashes. */
  static String packageOf(String entry) {
    return entry.substring(0, Math.max(0, entry.lastIndexOf('/'))).replace('/', '.');
  }

  /** Writes a jar with no compression and its manifest first, and closes the stream. */
  public static void write(Map<String, byte[]> entries, OutputStream out) throws IOException {
    try (var zip = new ZipOutputStream(out)) {
      byte[] manifest = entries.get(JarFile.MANIFEST_NAME);
      if (manifest != null) {
        put(zip, JarFile.MANIFEST_NAME, manifest);
      }
      Set<String> folders = new HashSet<>();
      for (Map.Entry<String, byte[]> entry : new TreeMap<>(entries).entrySet()) {
        String name = entry.getKey();
        for (int end = name.indexOf('/'); end > 0; end = name.indexOf('/', end + 1)) {
          if (folders.add(name.substring(0, end))) {
            put(zip, name.substring(0, end + 1), new byte[0]);
          }
        }
        if (!name.equals(JarFile.MANIFEST_NAME)) {
          put(zip, name, entry.getValue());
        }
      }
    }
  }

  private static void put(ZipOutputStream zip, String name, byte[] bytes) throws IOException {
    var checksum = new CRC32();
    checksum.update(bytes);
    var entry = new ZipEntry(name);
    entry.setMethod(ZipEntry.STORED);
    entry.setSize(bytes.length);
    entry.setCrc(checksum.getValue());
    entry.setTimeLocal(DATE);
    zip.putNextEntry(entry);
    zip.write(bytes);
  }
}
