package hotplate.host.time;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import hotplate.api.game.Snapshot;
import hotplate.api.problem.ProblemException;
import hotplate.api.toml.Spelling;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** A snapshot as one tree: its parts, by field where they are JSON. It needs nothing of a game. */
public final class StateTree {
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
  private static final Pattern INDEX = Pattern.compile("\\[(\\d{1,9})]");
  private static final int SHORT_TEXT = 60;

  /** A value, and the path that names it. */
  public record Child(String name, String path, JsonNode value) {}

  private StateTree() {}

  public static JsonNode of(Snapshot snapshot) {
    return of(snapshot, "");
  }

  /** A tree with only those parts that a path may lead into. */
  static JsonNode of(Snapshot snapshot, String path) {
    ObjectNode root = JSON.createObjectNode();
    for (String name : snapshot.names()) {
      if (path.isEmpty() || path.regionMatches(true, 0, name, 0, name.length())) {
        root.set(name, Envelopes.open(name, parse(snapshot.part(name))));
      }
    }
    return root;
  }

  private static JsonNode parse(byte[] part) {
    try {
      JsonNode tree = JSON.readTree(part);
      return tree.isMissingNode() ? TextNode.valueOf("(no bytes here)") : tree;
    } catch (IOException notJson) {
      var checksum = new CRC32();
      checksum.update(part);
      return TextNode.valueOf(
          part.length <= 16
              ? "bytes " + HexFormat.of().formatHex(part)
              : String.format("%d bytes, CRC %08x", part.length, checksum.getValue()));
    }
  }

  public static List<Child> children(String path, JsonNode node) {
    var children = new ArrayList<Child>();
    for (int at = 0; node.isArray() && at < node.size(); at++) {
      children.add(new Child("[" + at + "]", path + "[" + at + "]", node.get(at)));
    }
    for (var field : node.properties()) {
      children.add(
          new Child(
              field.getKey(),
              path.isEmpty() ? field.getKey() : path + "." + field.getKey(),
              field.getValue()));
    }
    return children;
  }

  /** The value at a path such as {@code world.crew[0].x}, or a missing node. */
  public static JsonNode find(JsonNode root, String path) {
    Reached reached = follow(root, path);
    return reached.length() == path.length() ? reached.node() : MissingNode.getInstance();
  }

  /**
   * The same, for a path that must be there.
   *
   * @throws ProblemException if it is not
   */
  public static JsonNode require(JsonNode root, String path) {
    Reached reached = follow(root, path);
    if (reached.length() == path.length()) {
      return reached.node();
    }
    String where = reached.length() == 0 ? "the state" : path.substring(0, reached.length());
    String rest = path.substring(reached.length()).replaceFirst("^\\.", "");
    JsonNode node = reached.node();
    throw new ProblemException(
        where + " has no '" + rest + "'",
        node.isEmpty()
            ? "it is " + brief(node)
            : node.isArray()
                ? "choose from [0] to [" + (node.size() - 1) + "]"
                : Spelling.remedy(
                    rest.split("[.\\[]", 2)[0],
                    children("", node).stream().map(Child::name).toList()));
  }

  private record Reached(JsonNode node, int length) {}

  /**
   * A key may hold dots itself, so the longest that fits is taken, in its own case if there is one.
   */
  private static Reached follow(JsonNode root, String path) {
    JsonNode node = root;
    int at = 0;
    while (at < path.length()) {
      Matcher index = INDEX.matcher(path).region(at, path.length());
      if (node.isArray() && index.lookingAt() && node.has(Integer.parseInt(index.group(1)))) {
        node = Envelopes.follow(root, node.get(Integer.parseInt(index.group(1))));
        at = index.end();
        continue;
      }
      int from = at == 0 ? 0 : at + 1;
      Optional<String> key =
          node.properties().stream()
              .map(Map.Entry::getKey)
              .filter(
                  each -> !each.isEmpty() && path.regionMatches(true, from, each, 0, each.length()))
              .filter(
                  each ->
                      from + each.length() == path.length()
                          || ".[".indexOf(path.charAt(from + each.length())) >= 0)
              .max(
                  Comparator.comparingInt(String::length)
                      .thenComparing(each -> path.startsWith(each, from)));
      if (key.isEmpty() || (at > 0 && path.charAt(at) != '.')) {
        break;
      }
      node = Envelopes.follow(root, node.get(key.get()));
      at = from + key.get().length();
    }
    return new Reached(node, at);
  }

  /** A value in a few characters. */
  public static String brief(JsonNode value) {
    String text = value.isMissingNode() ? "nothing" : value.toString();
    return text.length() > SHORT_TEXT ? text.substring(0, SHORT_TEXT) + "..." : text;
  }
}
