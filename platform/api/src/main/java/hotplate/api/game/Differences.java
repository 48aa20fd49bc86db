package hotplate.api.game;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeSet;

/** Finds the first place at which two snapshots' parts differ. */
final class Differences {
  private static final int LONGEST_VALUE = 60;

  private Differences() {}

  static Optional<String> first(SortedMap<String, byte[]> ones, SortedMap<String, byte[]> others) {
    var names = new TreeSet<>(ones.keySet());
    names.addAll(others.keySet());
    for (String name : names) {
      byte[] one = ones.get(name);
      byte[] other = others.get(name);
      if (one == null || other == null) {
        return Optional.of(name + " (only one of the two has this part)");
      }
      int at = Arrays.mismatch(one, other);
      if (at >= 0) {
        return Optional.of(byField(name, one, other).orElse(name + ", at byte " + at));
      }
    }
    return Optional.empty();
  }

  private static Optional<String> byField(String part, byte[] one, byte[] other) {
    var mapper = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    try {
      return first(part, mapper.readTree(one), mapper.readTree(other));
    } catch (IOException notJson) {
      return Optional.empty();
    }
  }

  private static Optional<String> first(String path, JsonNode one, JsonNode other) {
    Optional<String> found = Optional.empty();
    if (isEnvelope(one) && one.path("@is").equals(other.path("@is")) && isEnvelope(other)) {
      found = first(path, one.path("value"), other.path("value"));
    }
    if (found.isPresent()) {
      return found;
    }
    if (one.isObject() && other.isObject()) {
      var keys = new TreeSet<String>();
      one.fieldNames().forEachRemaining(keys::add);
      other.fieldNames().forEachRemaining(keys::add);
      for (String key : keys) {
        found = found.or(() -> first(path + "." + key, one.path(key), other.path(key)));
      }
      boolean sameOrder = one.toString().equals(other.toString());
      return found.isPresent() || sameOrder
          ? found
          : Optional.of(path + " (the same entries in another order)");
    }
    if (one.isArray() && other.isArray()) {
      for (int at = 0; found.isEmpty() && at < Math.max(one.size(), other.size()); at++) {
        found = first(path + "[" + at + "]", one.path(at), other.path(at));
      }
      return found;
    }
    return one.equals(other)
        ? found
        : Optional.of(path + " (" + shown(one) + " against " + shown(other) + ")");
  }

  /** Whether the codec has wrapped a value, which a path then leaves out. */
  private static boolean isEnvelope(JsonNode node) {
    return node.has("@is") && node.has("value");
  }

  private static String shown(JsonNode value) {
    String text = value.isMissingNode() ? "nothing" : value.toString();
    return text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) + "..." : text;
  }
}
