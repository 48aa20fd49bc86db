package hotplate.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/**
 * Stored bytes after a seeded accident, for fuzzing a reader.
 *
 * @param bytes the damaged copy
 * @param what what was done to it, for a failure's message
 */
@SuppressWarnings("ArrayRecordComponent") // It is handed on, and never compared.
public record Damage(byte[] bytes, String what) {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String[] NUMBERS =
      ("0 -1 1 2 3 4 5 7 -2 16 100 1000 65536 2147483647 -2147483648 9223372036854775807"
              + " -9223372036854775808 0.5 -0.5 1e9 3e38 -3e38 1e300 \"NaN\" \"Infinity\"")
          .split(" ", -1);
  private static final String[] ODDITIES = {
    "null", "null", "true", "false", "\"\"", "\"?\"", "\"a:\\u0000/\"", "[]", "{}", "[null]", "0"
  };
  private static final int[] WORDS = {
    0,
    -1,
    1,
    4097,
    1 << 20,
    Integer.MAX_VALUE,
    Integer.MIN_VALUE,
    0x7f7fffff,
    0x7f800000,
    0x7fe00000
  };

  /**
   * Damages a copy. A JSON object mostly stays well-formed, so that the damage gets past the
   * parser: values change, and keys and elements go, double or trade places.
   */
  public static Damage to(byte[] whole, RandomGenerator random) {
    if (whole.length > 2 && whole[0] == '{' && random.nextInt(10) > 0) {
      try {
        return toJson(JSON.readTree(whole), random);
      } catch (IOException e) {
        throw new UncheckedIOException("the bytes begin as JSON, and are none", e);
      }
    }
    return toBytes(whole, random);
  }

  private static Damage toBytes(byte[] whole, RandomGenerator random) {
    if (whole.length < Integer.BYTES) {
      return new Damage(Arrays.copyOf(whole, whole.length + 1), "a byte added");
    }
    byte[] bytes = whole.clone();
    int places = whole.length - Integer.BYTES + 1;
    // Counts and sizes stand at either end, round the bulk.
    int fromEnd = random.nextInt(Math.min(places, 1 << random.nextInt(3, 12)));
    int at =
        switch (random.nextInt(3)) {
          case 0 -> fromEnd;
          case 1 -> places - 1 - fromEnd;
          default -> random.nextInt(places);
        };
    switch (random.nextInt(8)) {
      case 0 -> {
        return new Damage(Arrays.copyOf(whole, at), "cut at " + at);
      }
      case 1, 2, 3 -> {
        int word = WORDS[random.nextInt(WORDS.length)];
        ByteBuffer.wrap(bytes).putInt(at, random.nextBoolean() ? word : Integer.reverseBytes(word));
      }
      default -> bytes[at] ^= (byte) (1 << random.nextInt(8));
    }
    return new Damage(
        bytes, "at " + at + ": " + Arrays.toString(Arrays.copyOfRange(bytes, at, at + 4)));
  }

  private static Damage toJson(JsonNode root, RandomGenerator random) throws IOException {
    var changes = new ArrayList<String>();
    do {
      // A kind of place is chosen before a place, or long lists would draw all the damage.
      var kinds = new LinkedHashMap<String, List<Place>>();
      collect(root, "", "", kinds);
      if (kinds.isEmpty()) {
        break;
      }
      List<List<Place>> all = List.copyOf(kinds.values());
      List<Place> alike = pick(all, random);
      Place place = pick(alike, random);
      JsonNode other = pick(random.nextInt(4) > 0 ? alike : pick(all, random), random).value();
      changes.add(place.path() + " " + change(place, other, random));
    } while (random.nextInt(3) == 0);
    return new Damage(root.toString().getBytes(UTF_8), String.join(", ", changes));
  }

  private static String change(Place place, JsonNode other, RandomGenerator random)
      throws IOException {
    JsonNode old = place.value();
    int way = random.nextInt(10);
    if (way == 0) {
      place.remove();
      return "removed";
    }
    if (way == 1 && place.parent() instanceof ArrayNode list) {
      list.add(old.deepCopy());
      return "doubled";
    }
    JsonNode value;
    if (way < 4) {
      value = other.deepCopy();
    } else if (way >= 6 && old.isNumber()) {
      value =
          way == 6
              ? JSON.valueToTree(old.asLong() + random.nextInt(-3, 4))
              : JSON.readTree(NUMBERS[random.nextInt(NUMBERS.length)]);
    } else if (way >= 6 && old.isBoolean()) {
      value = JSON.valueToTree(!old.asBoolean());
    } else if (way >= 6 && old.isTextual()) {
      value =
          JSON.valueToTree(new String(toBytes(old.asText().getBytes(UTF_8), random).bytes, UTF_8));
    } else {
      value = JSON.readTree(ODDITIES[random.nextInt(ODDITIES.length)]);
    }
    place.set(value);
    return String.format("= %.80s", value);
  }

  private static void collect(
      JsonNode node, String path, String parentKind, Map<String, List<Place>> kinds) {
    var keys = new ArrayList<String>();
    node.fieldNames().forEachRemaining(keys::add);
    for (int i = 0; i < node.size(); i++) {
      String key = node.isObject() ? keys.get(i) : Integer.toString(i);
      var place = new Place(node, key, path + "/" + key);
      String kind = parentKind + "/" + (node.isObject() ? key : "");
      kinds.computeIfAbsent(kind, unused -> new ArrayList<>()).add(place);
      collect(place.value(), place.path(), kind, kinds);
    }
  }

  private static <T> T pick(List<T> choices, RandomGenerator random) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** A member of an object, or an element of an array. */
  private record Place(JsonNode parent, String key, String path) {
    JsonNode value() {
      return parent.isObject() ? parent.get(key) : parent.get(Integer.parseInt(key));
    }

    void set(JsonNode value) {
      if (parent instanceof ObjectNode object) {
        object.set(key, value);
      } else {
        ((ArrayNode) parent).set(Integer.parseInt(key), value);
      }
    }

    void remove() {
      if (parent instanceof ObjectNode object) {
        object.remove(key);
      } else {
        ((ArrayNode) parent).remove(Integer.parseInt(key));
      }
    }
  }
}
