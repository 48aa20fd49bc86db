package hotplate.host.store;

import static java.util.Objects.requireNonNull;

import hotplate.api.fluid.solver.AllReadings;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.api.input.Controls;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import hotplate.host.simulation.AirPart;
import hotplate.host.simulation.GameState;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * The container of saves and replays: a zip of named entries, whose checksums reveal damage. One
 * entry is a JSON manifest with the format's version.
 */
final class Archive {
  /** The most that a file may hold, unpacked. */
  static final int MAX_BYTES = 512 << 20;

  private static final String MANIFEST = "manifest.json";

  private final Map<String, byte[]> entries = new LinkedHashMap<>();
  private final StateCodec codec;

  Archive(StateCodec codec) {
    this.codec = codec;
  }

  private record Head(String kind, int format) {}

  /**
   * What a manifest says of a game's state; the bytes are entries of their own. Format 1 has no
   * local parts, and its air is one of the game's parts.
   */
  record Parts(
      int version,
      List<String> state,
      List<String> aside,
      @Nullable List<String> local,
      @Nullable List<AirHead> air) {
    Parts {
      state = List.copyOf(state);
      aside = List.copyOf(aside);
    }
  }

  /** An {@link AirPart} without its solver's state, and with its readings in Base64. */
  record AirHead(int width, int height, int stepsSinceSync, String readings) {}

  /**
   * Reads a file of one kind, keys it to a parser, and turns whatever goes wrong into one sentence.
   */
  static <T> T read(
      Path file, StateCodec codec, String kind, int newestFormat, Function<Archive, T> parser) {
    var archive = new Archive(codec);
    ProblemException damaged =
        new ProblemException(
            new Problem(
                file.toString(),
                0,
                Text.format("this {0} is damaged, cut short or no {0} at all", kind),
                Text.mark("use an earlier one")));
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
      throw FileProblems.unreadable(file, e);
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
            Text.format("this {0} is in format {1}, from a newer Hotplate", kind, head.format()),
            Text.mark("update Hotplate")));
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

  Optional<byte[]> find(String name) {
    return Optional.ofNullable(entries.get(name));
  }

  Parts put(String folder, GameState state) {
    Snapshot snapshot = state.snapshot();
    List<String> names = snapshot.names();
    names.forEach(name -> put(folder + "state/" + name, snapshot.part(name)));
    var airs = new ArrayList<AirHead>();
    for (AirPart air : state.airs()) {
      put(folder + "air/" + airs.size(), air.solverState());
      String readings = Base64.getEncoder().encodeToString(air.readings().toBytes());
      airs.add(new AirHead(air.width(), air.height(), air.stepsSinceSync(), readings));
    }
    return new Parts(
        snapshot.version(),
        names.stream().filter(name -> !snapshot.isAside(name)).toList(),
        names.stream().filter(name -> snapshot.isAside(name) && !snapshot.isLocal(name)).toList(),
        names.stream().filter(snapshot::isLocal).toList(),
        airs);
  }

  GameState state(String folder, Parts parts) {
    Snapshot.Builder builder = Snapshot.builder(parts.version());
    parts.state().forEach(name -> builder.state(name, get(folder + "state/" + name)));
    parts.aside().forEach(name -> builder.aside(name, get(folder + "state/" + name)));
    for (String name : Objects.requireNonNullElse(parts.local(), List.<String>of())) {
      builder.local(name, get(folder + "state/" + name));
    }
    var airs = new ArrayList<AirPart>();
    for (AirHead air : Objects.requireNonNullElse(parts.air(), List.<AirHead>of())) {
      airs.add(
          new AirPart(
              air.width(),
              air.height(),
              air.stepsSinceSync(),
              AllReadings.fromBytes(Base64.getDecoder().decode(air.readings())),
              get(folder + "air/" + airs.size())));
    }
    return new GameState(builder.build(), airs);
  }

  /** The manifest must have the fields {@code kind} and {@code format}. */
  void putManifest(Object manifest) {
    put(MANIFEST, codec.write(manifest));
  }

  /** What it holds, unpacked. */
  long byteCount() {
    return entries.values().stream().mapToLong(bytes -> bytes.length).sum();
  }

  /** The file's bytes. */
  byte[] zip() {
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
