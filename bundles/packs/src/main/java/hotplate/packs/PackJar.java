package hotplate.packs;

import hotplate.api.file.PartFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.osgi.framework.Constants;

/**
 * Writes a pack as an OSGi bundle. The manifest is always made afresh, and the same files give the
 * same bytes, whatever their dates, their order or the time zone.
 */
public final class PackJar {
  private static final LocalDateTime DATE = LocalDateTime.of(2000, 1, 1, 0, 0);

  private PackJar() {}

  /** Writes beside the target and renames, so that a failure leaves it as it was. */
  public static void write(Pack pack, Path target) {
    Path absolute = target.toAbsolutePath().normalize();
    if (Files.isDirectory(absolute)) {
      throw FileProblems.of(
          target, "this is a folder", "name a file, such as " + pack.id() + ".jar");
    }
    try (PartFile part = PartFile.beside(absolute)) {
      try (ZipFile held = pack.holdArchive();
          var zip = new ZipOutputStream(new BufferedOutputStream(part.output()))) {
        writeEntries(pack, absolute, zip);
      }
      part.commit();
    } catch (IOException e) {
      throw FileProblems.unwritable(target, e);
    }
  }

  private static void writeEntries(Pack pack, Path target, ZipOutputStream zip) throws IOException {
    begin(zip, JarFile.MANIFEST_NAME);
    manifest(pack.manifest()).write(zip);
    for (PackFile file : pack.shippedFiles()) {
      if (!isTarget(pack, file, target)) {
        begin(zip, file.shippedPath());
        zip.write(file.bytes());
      }
    }
  }

  private static boolean isTarget(Pack pack, PackFile file, Path target) {
    return Files.isDirectory(Path.of(pack.place()))
        && Path.of(file.origin()).toAbsolutePath().normalize().equals(target);
  }

  static void begin(ZipOutputStream zip, String name) throws IOException {
    var entry = new ZipEntry(name);
    entry.setTimeLocal(DATE);
    zip.putNextEntry(entry);
  }

  private static Manifest manifest(PackManifest pack) {
    var manifest = new Manifest();
    Attributes headers = manifest.getMainAttributes();
    headers.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    headers.putValue(Constants.BUNDLE_MANIFESTVERSION, "2");
    headers.putValue(Constants.BUNDLE_SYMBOLICNAME, pack.symbolicName());
    headers.putValue(Constants.BUNDLE_VERSION, pack.version().toString());
    headers.putValue(Constants.BUNDLE_NAME, pack.name());
    return manifest;
  }
}
