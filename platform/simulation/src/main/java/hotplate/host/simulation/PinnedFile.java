package hotplate.host.simulation;

import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A content file whose bytes, once read, never change. Any thread may use it. */
public final class PinnedFile implements ContentFile {
  /** All that is known of a file without reading it. */
  public record Header(String id, String pack, String path, String origin, long stamp) {
    public Header {
      Stream.of(id, pack, path, origin).forEach(Objects::requireNonNull);
    }

    static Header of(ContentFile file) {
      return new Header(file.id(), file.pack(), file.path(), file.origin(), file.stamp());
    }
  }

  private final Header header;
  private final Supplier<Optional<ContentFile>> source;
  private byte @Nullable [] bytes;

  /** The source is looked up late, since a file that is held would keep its bundle in memory. */
  private PinnedFile(Header header, Supplier<Optional<ContentFile>> source) {
    this.header = header;
    this.source = source;
  }

  /** A file of a pack, which is read from the installed content when it is first needed. */
  public static PinnedFile unread(Header header, Content installed) {
    return new PinnedFile(header, () -> installed.find(header.id()));
  }

  /** A file with these bytes, which must not change afterwards. */
  public static PinnedFile of(Header header, byte[] bytes) {
    var file = new PinnedFile(header, Optional::empty);
    file.bytes = bytes;
    return file;
  }

  static PinnedFile absent(Path file) {
    String name = file.toString();
    return new PinnedFile(
        new Header(name, "", String.valueOf(file.getFileName()), name, 0), Optional::empty);
  }

  public Header header() {
    return header;
  }

  /** Its bytes if anyone has read them. Nobody may change the array. */
  public synchronized Optional<byte[]> bytesRead() {
    return Optional.ofNullable(bytes);
  }

  @Override
  public synchronized byte[] bytes() {
    if (bytes == null) {
      bytes = source.get().orElseThrow(this::unavailable).bytes();
    }
    return bytes.clone();
  }

  ProblemException unavailable() {
    return new ProblemException(
        new Problem(
            origin(),
            0,
            pack().isEmpty()
                ? "this file is not opened, because a replay or another machine named it"
                : "this file is no longer installed",
            ""));
  }

  @Override
  public String id() {
    return header.id();
  }

  @Override
  public String pack() {
    return header.pack();
  }

  @Override
  public String path() {
    return header.path();
  }

  @Override
  public String origin() {
    return header.origin();
  }

  @Override
  public long stamp() {
    return header.stamp();
  }
}
