package hotplate.host.store;

import static hotplate.host.store.StoredFiles.JSON;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.management.ThreadMXBean;
import hotplate.api.game.Launch;
import hotplate.api.game.StateCodec;
import hotplate.api.input.Input;
import hotplate.api.problem.ProblemException;
import hotplate.host.simulation.TickRecord;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An altered save or replay opens as something that the host can use, or is refused in words. */
class FuzzTest {
  /** Well above what the longest replay that is allowed takes. */
  private static final long MOST_ALLOCATED_BYTES = 256 << 20;

  private static final List<String> VALUES =
      List.of(
          """
          null true 0 -1 1 2 5 0.5 1e39 -1e39 86400 2147483647 -2147483648 99999999999999999999
          "" "x" "NaN" "world" "../x" "AAAA" "save" "replay" "\\u0000" "\\ud800"
          "+1000000000-12-31T23:59:59Z" "-1000000000-01-01T00:00:00Z"
          [] [null] [""] [[]] [{}] ["world","world"] {} {"x":null} {"x":{}} {"ticks":1}\
          """
              .split("\\s+"));

  private final StateCodec codec = new StateCodec();
  @TempDir Path folder;

  @Test
  void aFewHundredFiles() throws IOException {
    fuzz(1, 120, 120);
  }

  @Test
  @Tag("full")
  void manyThousandFiles() throws IOException {
    fuzz(3, 15_000, 15_000);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a date that no calendar shows | ''              | savedAt | "+1000000000-12-31T23:59:59Z"
          more people than seats        | /launch         | players | 2147483647
          fewer computer players than 0 | /launch         | bots    | -1
          an option with no value       | /launch/options | level   | null
          """)
  void aSaveIsDamagedThatHas(String what, String parent, String key, String value)
      throws IOException {
    Path file = folder.resolve("file");
    Files.write(file, StoredFiles.with(StoredFiles.save(), "manifest.json", parent, key, value));

    assertThatThrownBy(() -> StoredFiles.readSave(file, codec), what)
        .hasMessageContaining("is damaged");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a bundle with no version  | manifest.json | /bundles                | game    | null
          more players than seats   | manifest.json | /takes/1/launch         | bots    | 5
          a jar named by a path     | manifest.json | /takes/0/rules/0        | sha256  | "../x"
          content that is not there | 0/ticks.json  | /1                      | content | 7
          a loose file off the disk | content.json  | /versions/0/opened      | x       | 9
          no pointer                | 0/ticks.json  | /0/input                | pointer | null
          no typed text             | 0/ticks.json  | /0/input                | typed   | null
          a pointer with no target  | 0/ticks.json  | /0/input/pointer        | target  | null
          an axis with no value     | 0/ticks.json  | /0/input/players/0/axes | x       | null
          an axis that is no number | 0/ticks.json  | /0/input/players/0/axes | x       | "NaN"
          more ticks than a day     | 0/ticks.json  | /0                      | ticks   | 2147483647
          """)
  void aReplayIsDamagedThatHas(String what, String entry, String parent, String key, String value)
      throws IOException {
    Path file = folder.resolve("file");
    Files.write(file, StoredFiles.with(StoredFiles.replay(file), entry, parent, key, value));

    assertThatThrownBy(() -> StoredFiles.readReplay(file, codec), what)
        .hasMessageContaining("is damaged");
  }

  private void fuzz(long seed, int saves, int replays) throws IOException {
    var random = new SplittableRandom(seed);
    fuzz(
        random, StoredFiles.save(), saves, file -> assertUsable(StoredFiles.readSave(file, codec)));
    byte[] replay = StoredFiles.replay(folder.resolve("file"));
    fuzz(random, replay, replays, file -> assertUsable(StoredFiles.readReplay(file, codec)));
  }

  private void fuzz(SplittableRandom random, byte[] whole, int cases, Consumer<Path> open)
      throws IOException {
    var thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Path file = folder.resolve("file");
    int refused = 0;
    for (int index = 0; index < cases; index++) {
      // Java knows a zip by its path and date, so each case is a new file.
      Files.deleteIfExists(file);
      Files.write(file, random.nextInt(3) == 0 ? garble(whole, random) : edit(whole, random));
      long allocated = thread.getCurrentThreadAllocatedBytes();
      try {
        open.accept(file);
      } catch (ProblemException e) {
        refused++;
        assertThat(e.getMessage()).startsWith(file + ": ").containsAnyOf("damaged", "newer", "MB");
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError("case " + index + " of " + cases, e);
      }
      assertThat(thread.getCurrentThreadAllocatedBytes() - allocated)
          .isLessThan(MOST_ALLOCATED_BYTES);
    }
    assertThat(refused).isStrictlyBetween(cases / 4, cases);
  }

  /** Flips a bit, cuts the end off, or sets a run of bytes, which may be a size, to an extreme. */
  private static byte[] garble(byte[] whole, SplittableRandom random) {
    byte[] bytes = whole.clone();
    int at = random.nextInt(bytes.length);
    int end = Math.min(bytes.length, at + 1 + random.nextInt(8));
    switch (random.nextInt(6)) {
      case 0 -> bytes = Arrays.copyOf(bytes, at);
      case 1 -> Arrays.fill(bytes, at, end, (byte) 0);
      case 2 -> Arrays.fill(bytes, at, end, (byte) -1);
      case 3 -> bytes[at] = (byte) random.nextInt(256);
      default -> bytes[at] ^= (byte) (1 << random.nextInt(8));
    }
    return bytes;
  }

  /** Alters entries, and leaves the checksums right. */
  private static byte[] edit(byte[] whole, SplittableRandom random) throws IOException {
    SortedMap<String, byte[]> entries = StoredFiles.unzip(whole);
    List<String> names = List.copyOf(entries.keySet());
    String json = pick(names.stream().filter(name -> name.endsWith(".json")).toList(), random);
    switch (random.nextInt(12)) {
      case 0 -> entries.remove(pick(names, random));
      case 1 -> entries.put(pick(names, random), entries.get(pick(names, random)));
      case 2 -> entries.put(json, garble(entries.get(json), random));
      default -> {
        JsonNode root = JSON.readTree(entries.get(json));
        do {
          edit(pick(containers(root), random), random);
        } while (random.nextInt(4) == 0);
        entries.put(json, JSON.writeValueAsBytes(root));
      }
    }
    return StoredFiles.zip(entries);
  }

  private static void edit(JsonNode container, SplittableRandom random) throws IOException {
    JsonNode value = JSON.readTree(pick(VALUES, random));
    boolean drop = random.nextInt(5) == 0;
    if (container instanceof ObjectNode object) {
      List<String> keys = object.propertyStream().map(Map.Entry::getKey).toList();
      String key = keys.isEmpty() ? "x" : pick(keys, random);
      object.remove(key);
      if (!drop) {
        object.set(key, value);
      }
    } else if (container instanceof ArrayNode array) {
      int at = random.nextInt(array.size() + 1);
      if (drop) {
        array.remove(at);
      } else {
        array.insert(at, array.has(at) && random.nextBoolean() ? array.get(at).deepCopy() : value);
      }
    }
  }

  private static List<JsonNode> containers(JsonNode node) {
    var found = new ArrayList<JsonNode>();
    if (node.isContainerNode()) {
      found.add(node);
      node.forEach(child -> found.addAll(containers(child)));
    }
    return found;
  }

  private static <T> T pick(List<T> choices, SplittableRandom random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private void assertUsable(Save save) {
    assertUsable(save.launch());
    assertThat(save.caption()).isNotNull();
    assertThat(save.savedAt().atZone(ZoneOffset.MAX).toInstant()).isEqualTo(save.savedAt());
    assertThat(save.toBytes(codec, "here", "slot")).isNotEmpty();
  }

  private static void assertUsable(Replay replay) {
    assertThat(replay.bundles().values()).doesNotContainNull();
    assertThat(replay.takes()).isNotEmpty();
    for (Replay.Take take : replay.takes()) {
      assertUsable(take.launch());
      assertThat(take.start().state().snapshot().digest()).isNotEmpty();
      take.records().stream().limit(20).map(TickRecord::input).forEach(FuzzTest::assertUsable);
    }
  }

  private static void assertUsable(Launch launch) {
    assertThat(launch.game()).isNotNull();
    assertThat(launch.options().values()).doesNotContainNull();
    assertThat(launch.players()).isBetween(0, 4);
    assertThat(launch.bots()).isBetween(0, 4 - launch.players());
  }

  private static void assertUsable(Input input) {
    assertThat(input.typed()).isNotNull();
    assertThat(input.pointer().target()).isNotNull();
    input.players().forEach(each -> assertThat(each.axes().values()).allMatch(Float::isFinite));
  }
}
