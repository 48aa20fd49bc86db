package hotplate.host.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hotplate.api.fluid.Readings;
import hotplate.api.fluid.solver.AllReadings;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.api.input.Input;
import hotplate.api.input.PlayerInput;
import hotplate.host.history.BundleId;
import hotplate.host.history.Keyframe;
import hotplate.host.simulation.AirPart;
import hotplate.host.simulation.GameState;
import hotplate.host.simulation.PinnedContent;
import hotplate.host.simulation.PinnedFile;
import hotplate.host.simulation.Seating;
import hotplate.host.simulation.TickRecord;
import hotplate.testkit.FolderContent;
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
import java.util.Optional;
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
  private static final AllReadings AIR =
      AllReadings.of(
          new Readings(6, 1, 2, 0, 0, new TreeMap<>(Map.of(2, new Readings.Sample(1, 0, 0, 0)))));
  static final GameState STATE =
      new GameState(
          Snapshot.builder(2)
              .state("world", new byte[] {1, 2})
              .aside("best", new byte[] {3})
              .local("path", new byte[] {4})
              .build(),
          List.of(new AirPart(16, 32, 5, AIR, new byte[] {5, 6})));
  static final List<BundleId> RULES = List.of(new BundleId("game", "1.0.0", "ab".repeat(32)));

  private StoredFiles() {}

  static byte[] save() {
    return new Save(LAUNCH, "Level x", Instant.EPOCH, STATE, true)
        .toBytes(new StateCodec(), "here", "slot");
  }

  static Save readSave(Path file, StateCodec codec) {
    return Save.read(file, codec, () -> "here");
  }

  static Replay readReplay(Path file, StateCodec codec) {
    return new ReplayFiles(codec, Archive.MAX_BYTES)
        .read(file, new FolderContent())
        .get()
        .orElseThrow();
  }

  /** Content with a pack's file that has been read, and a loose one. */
  static PinnedContent content(String text) {
    var level =
        PinnedFile.of(
            new PinnedFile.Header("p:a/b", "p", "a/b", "/packs/p/a/b", 1), text.getBytes(UTF_8));
    var loose = PinnedFile.of(new PinnedFile.Header("/x", "", "x", "x", 2), new byte[] {9});
    return PinnedContent.recorded(
        new FolderContent(),
        new PinnedContent.Answers(
            text.length(),
            Map.of("a", List.of(level)),
            Map.of("p:a/b", Optional.of(level), "p:gone", Optional.empty()),
            Map.of("x", loose),
            Map.of("p", "Pack")));
  }

  static TickRecord played(Input input, List<AllReadings> readings, String check) {
    return new TickRecord(
        input,
        input.players().size() == 1
            ? new Seating(true, List.of(new Seating.Seat(false, input.pointer(), input.typed())))
            : Seating.ONE_SCREEN,
        Optional.of(readings),
        Optional.empty(),
        check);
  }

  /** Writes it to the file too. */
  static byte[] replay(Path file) throws IOException {
    var keys = new PlayerInput(Set.of("up"), List.of("use"), Map.of("x", 0.5f));
    var input = new Input(List.of(keys), Inputs.click("tile").pointer(), "a");
    List<TickRecord> records =
        List.of(
            played(input, List.of(AIR), ""),
            played(input, List.of(AIR, AIR), "abc").withReload(content("edited")));
    var start = new Keyframe(0, STATE, content("first"), RULES);
    new ReplayFiles()
        .write(
            new Replay(
                Map.of("game", "1.0.0"),
                List.of(
                    new Replay.Take(LAUNCH, start, records),
                    new Replay.Take(
                        LAUNCH, start, Collections.nCopies(9, played(Input.NONE, List.of(), ""))))),
            file);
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
