package hotplate.packs;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.osgi.framework.Constants;

/** Reads zips and jars in place. Nothing is ever unpacked to the disk. */
public final class Archives {
  private static final int MANIFEST_BYTES = 1 << 20;

  private Archives() {}

  /**
   * Opens a zip. Names that are not marked as UTF-8 are so all the same from Linux and macOS, but
   * in code page 437 from Windows, and nothing in the file says which.
   */
  public static ZipFile open(Path file) throws IOException {
    try {
      return new ZipFile(file.toFile());
    } catch (ZipException notUtf8) {
      return new ZipFile(file.toFile(), Charset.forName("IBM437"));
    }
  }

  /** Whether two files can be read, and are alike. */
  public static boolean sameBytes(Path one, Path other) {
    try {
      return Files.mismatch(one, other) < 0;
    } catch (IOException e) {
      return false;
    }
  }

  /**
   * Whether a file is an OSGi bundle that is not a pack. With a pack.toml at its top it is a pack,
   * whatever its manifest claims.
   */
  public static boolean isCodeBundle(Path file) {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (var zip = open(file)) {
      ZipEntry manifest = zip.getEntry(JarFile.MANIFEST_NAME);
      if (manifest == null || zip.getEntry(PackPaths.MANIFEST) != null) {
        return false;
      }
      byte[] head = zip.getInputStream(manifest).readNBytes(MANIFEST_BYTES);
      return new Manifest(new ByteArrayInputStream(head))
              .getMainAttributes()
              .getValue(Constants.BUNDLE_SYMBOLICNAME)
          != null;
    } catch (IOException | IllegalArgumentException e) {
      // Reading it as a pack says what is wrong with it.
      return false;
    }
  }

  /** Whether an archive that {@link #list} accepts has a class or a jar in it. */
  static boolean holdsCode(Path archive) {
    try (var zip = open(archive)) {
      return zip.stream()
          .map(entry -> PackPaths.fold(entry.getName()))
          .anyMatch(name -> name.endsWith(".class") || name.endsWith(".jar"));
    } catch (IOException e) {
      throw FileProblems.unreadable(archive, e);
    }
  }

  static Listing list(Path archive) {
    if (Files.exists(archive) && !Files.isRegularFile(archive)) {
      throw FileProblems.of(archive, "this is no folder, zip or jar", "check the path");
    }
    var listing = new Listing(archive.toString());
    try (var zip = open(archive)) {
      // Folders and ignored files have entries too.
      listing.requireFew(zip.size() / 4);
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String name = entry.getName().replace('\\', '/');
        if (PackPaths.escapes(name)) {
          throw FileProblems.of(
              archive,
              "the path " + name.replaceAll("\\p{Cntrl}", "?") + " leads outside the pack's folder",
              "ask its author for a pack made with hotplate pack build");
        }
        String path = PackPaths.ofEntry(name);
        if (!path.isEmpty()) {
          String entryName = entry.getName();
          long stamp = PackFile.stampOf(entry.getSize(), entry.getCrc());
          listing.add(
              path,
              archive + "/" + path,
              entry.getSize(),
              () -> stamp,
              () -> open(archive, entryName, stamp));
        }
      }
    } catch (ZipException | EOFException | IllegalArgumentException e) {
      throw FileProblems.of(
          archive,
          "this is not a whole zip or jar (" + e.getMessage() + ")",
          "name a pack's folder, or fetch the archive again");
    } catch (IOException e) {
      throw FileProblems.unreadable(archive, e);
    }
    return listing;
  }

  private static InputStream open(Path archive, String name, long stamp) throws IOException {
    var zip = open(archive);
    try {
      ZipEntry entry = zip.getEntry(name);
      if (entry == null || PackFile.stampOf(entry.getSize(), entry.getCrc()) != stamp) {
        throw new ZipException("the archive has changed");
      }
      return new EntryStream(zip, entry);
    } catch (IOException e) {
      zip.close();
      throw e;
    }
  }

  /** Holds an entry to the size and checksum that it declares, as {@link ZipFile} does not. */
  private static final class EntryStream extends CheckedInputStream {
    private final ZipFile zip;
    private final ZipEntry entry;
    private long count;

    EntryStream(ZipFile zip, ZipEntry entry) throws IOException {
      super(zip.getInputStream(entry), new CRC32());
      this.zip = zip;
      this.entry = entry;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int read = super.read(buffer, offset, length);
      count += Math.max(read, 0);
      if (count > entry.getSize() || (read < 0 && getChecksum().getValue() != entry.getCrc())) {
        throw new ZipException("it is damaged, or larger than its archive says");
      }
      return read;
    }

    @Override
    public void close() throws IOException {
      zip.close();
    }
  }
}
