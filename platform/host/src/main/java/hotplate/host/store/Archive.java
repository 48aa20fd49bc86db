package hotplate.host.store;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.api.input.Controls;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.host.bundle.Failures;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * The container of saves and replays: a zip of named entries, whose checksums reveal damage. One
 * entry is a JSON manifest with the format's version.
 */
final class Archive {
  /** The most that a file may hold, unpacked. */
  private static final int MAX_BYTES = 512 << 20;

  private static final String MANIFEST = "manifest.json";

  private final Map<String, byte[]> entries = new LinkedHashMap<>();
  private final StateCodec codec;

  Archive(StateCodec codec) {
    this.codec = codec;
  }

  private record Head(String kind, int format) {}

  /** What a manifest says of a snapshot; its parts are entries of their own. */
  record Parts(int version, List<String> state, List<String> aside) {
    Parts {
      state = List.copyOf(state);
      aside = List.copyOf(aside);
    }
  }

  /**
   * Reads a file of one kind, hands it to a parser, and turns whatever goes wrong into one
   * sentence.
   */
  static <T> T read(
      Path file, StateCodec codec, String kind, int newestFormat, Function<Archive, T> parser) {
    var archive = new Archive(codec);
    ProblemException damaged =
        new ProblemException(
            new Problem(
                file.toString(),
                0,
                "this " + kind + " is damaged, cut short or no " + kind + " at all",
                "use an earlier one"));
    Head head;
    try {
      if (!archive.unzip(file)) {
        throw new ProblemException(
            new Problem(
                file.toString(), 0, "a " + kind + " may hold 512 MB at most", "use another one"));
      }
    } catch (ZipException | EOFException | IllegalArgumentException e) {
      throw damaged;
    } catch (IOException e) {
      throw Failures.unreadable(file, e);
    }
    try {
      head = archive.manifest(Head.class);
      if (kind.equals(head.kind()) && head.format() <= newestFormat) {
        return parser.apply(archive);
      }
    } catch (RuntimeException e) {
      throw damaged;
    }
    if (!kind.equals(head.kind())) {
      throw damaged;
    }
    throw new ProblemException(
        new Problem(
            file.toString(),
            0,
            "this " + kind + " is in format " + head.format() + ", from a newer Hotplate",
            "update Hotplate"));
  }

  /** Returns false if it is too large. */
  private boolean unzip(Path file) throws IOException {
    long room = MAX_BYTES;
    try (var zip = new ZipFile(file.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        room -= Math.max(0, entry.getSize());
        if (room < 0) {
          return false;
        }
        try (var in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
          entries.put(entry.getName(), in.readNBytes((int) entry.getSize()));
          if (in.getChecksum().getValue() != entry.getCrc()) {
            throw new ZipException("wrong checksum");
          }
        }
      }
    }
    return true;
  }

  /**
   * For a parser: refuses a file whose JSON is well formed, but which Hotplate cannot have written.
   */
  static void require(boolean sound) {
    if (!sound) {
      throw new IllegalArgumentException("a value is missing or out of range");
    }
  }

  /** For a parser: the same launch, if a game can be started with it. */
  static Launch checked(Launch launch) {
    requireNonNull(launch.game());
    require(launch.players() >= 0 && launch.bots() >= 0);
    require(launch.bots() <= Controls.MAX_PLAYERS - launch.players());
    launch.options().values().forEach(Objects::requireNonNull);
    return launch;
  }

  <T> T manifest(Class<T> type) {
    return codec.read(get(MANIFEST), type);
  }

  byte[] get(String name) {
    return requireNonNull(entries.get(name), name);
  }

  void put(String name, byte[] bytes) {
    entries.put(name, bytes);
  }

  Parts put(String folder, Snapshot snapshot) {
    snapshot.names().forEach(name -> put(folder + name, snapshot.part(name)));
    return new Parts(
        snapshot.version(),
        snapshot.names().stream().filter(name -> !snapshot.isAside(name)).toList(),
        snapshot.names().stream().filter(snapshot::isAside).toList());
  }

  Snapshot snapshot(String folder, Parts parts) {
    Snapshot.Builder builder = Snapshot.builder(parts.version());
    parts.state().forEach(name -> builder.state(name, get(folder + name)));
    parts.aside().forEach(name -> builder.aside(name, get(folder + name)));
    return builder.build();
  }

  /** The file's bytes. The manifest must have the fields {@code kind} and {@code format}. */
  byte[] zip(Object manifest) {
    put(MANIFEST, codec.write(manifest));
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      for (var entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
