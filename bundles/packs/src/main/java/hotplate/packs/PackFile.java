package hotplate.packs;

import hotplate.api.content.ContentFile;
import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.function.LongSupplier;
import java.util.zip.CRC32;

/**
 * A file whose bytes are fetched each time they are wanted, so that nothing stays open or locked.
 */
public record PackFile(String pack, String path, String origin, LongSupplier stamper, Opener opener)
    implements ContentFile {

  /** Opens a file's bytes. */
  interface Opener {
    InputStream open() throws IOException;
  }

  PackFile inPack(String id) {
    return new PackFile(id, path, origin, stamper, opener);
  }

  /** Its name in an archive that Hotplate writes. */
  String shippedPath() {
    return path.equalsIgnoreCase(PackPaths.MANIFEST) ? PackPaths.MANIFEST : path;
  }

  @Override
  public String id() {
    return pack.isEmpty()
        ? Path.of(origin).toAbsolutePath().normalize().toString()
        : pack + ":" + path;
  }

  @Override
  public long stamp() {
    return stamper.getAsLong();
  }

  @Override
  public byte[] bytes() {
    return read(origin, opener);
  }

  static byte[] read(String origin, Opener opener) {
    try (InputStream in = opener.open()) {
      byte[] bytes = in.readNBytes(Limits.FILE_BYTES + 1);
      if (bytes.length > Limits.FILE_BYTES) {
        throw tooLarge(origin);
      }
      return bytes;
    } catch (IOException e) {
      throw FileProblems.unreadable(origin, e);
    }
  }

  static ProblemException tooLarge(String origin) {
    return FileProblems.of(
        origin,
        "this is larger than the limit of " + Limits.inWords(Limits.FILE_BYTES) + " for a file",
        "make it smaller");
  }

  static long stampOf(byte[] bytes) {
    var checksum = new CRC32();
    checksum.update(bytes);
    return stampOf(bytes.length, checksum.getValue());
  }

  static long stampOf(long size, long checksum) {
    return size << 32 | checksum;
  }
}
