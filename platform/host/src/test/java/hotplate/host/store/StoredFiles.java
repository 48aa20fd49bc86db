package hotplate.host.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hotplate.api.fluid.Readings;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.testkit.Inputs;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** A save and a replay that use every key of their formats, and the means to alter them. */
final class StoredFiles {
  static final ObjectMapper JSON = new ObjectMapper();

  private static final Launch LAUNCH = new Launch("game", Map.of("level", "x"), 1, 2, 7);
  private static final Snapshot SNAPSHOT =
      Snapshot.builder(2).state("world", new byte[] {1, 2}).aside("path", new byte[] {3}).build();

  private StoredFiles() {}

  static byte[] save() {
    return new Save(LAUNCH, "Level x", Instant.EPOCH, SNAPSHOT).toBytes(new StateCodec());
  }

  /** Writes it to the file too. */
  static byte[] replay(Path file) throws IOException {
    var air =
        new Readings(6, 1, 2, 0, 0, new TreeMap<>(Map.of(2, new Readings.Sample(1, 0, 0, 0))));
    var hands = new PlayerInput(Set.of("up"), List.of("use"), Map.of("x", 0.5f));
    var input = new Input(List.of(hands), Inputs.click("tile").pointer(), "a");
    List<Frame> frames =
        List.of(new Frame(input, List.of(air), ""), new Frame(input, List.of(air, air), "abc"));
    new Replay(
            Map.of("game", "1.0.0"),
            List.of(
                new Replay.Take(LAUNCH, SNAPSHOT, frames),
                new Replay.Take(LAUNCH, SNAPSHOT, Collections.nCopies(9, Frame.live(Input.NONE)))))
        .write(file);
    return Files.readAllBytes(file);
  }

  static SortedMap<String, byte[]> unzip(byte[] file) throws IOException {
    var entries = new TreeMap<String, byte[]>();
    try (var zip = new ZipInputStream(new ByteArrayInputStream(file))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        entries.put(entry.getName(), zip.readAllBytes());
      }
    }
    return entries;
  }

  static byte[] zip(Map<String, byte[]> entries) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      for (var entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue());
      }
    }
    return bytes.toByteArray();
  }

  /** The file with one value of a JSON entry replaced, and its checksums intact. */
  static byte[] with(byte[] file, String entry, String parent, String key, String value)
      throws IOException {
    SortedMap<String, byte[]> entries = unzip(file);
    JsonNode root = JSON.readTree(entries.get(entry));
    ((ObjectNode) root.at(parent)).set(key, JSON.readTree(value));
    entries.put(entry, JSON.writeValueAsBytes(root));
    return zip(entries);
  }
}
