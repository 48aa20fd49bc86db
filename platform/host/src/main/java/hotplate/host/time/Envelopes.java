package hotplate.host.time;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.Map;

/**
 * Takes off the wrappers that {@code StateCodec} puts round subclasses and shared objects, so that
 * a path is made of the game's own fields. A second reference to an object points at the first.
 */
final class Envelopes {
  private static final String TYPE = "@is";
  private static final String SAME = "@same as";

  private final Map<Integer, String> places = new HashMap<>();

  private Envelopes() {}

  /** Changes the tree of a part, and returns its new root. */
  static JsonNode open(String part, JsonNode tree) {
    return new Envelopes().open(tree, JsonPointer.empty().appendProperty(part));
  }

  /** The object that a second reference stands for; any other node as it is. */
  static JsonNode follow(JsonNode root, JsonNode node) {
    String place = node.path(SAME).asText();
    return place.startsWith("/") ? root.at(place) : node;
  }

  private JsonNode open(JsonNode node, JsonPointer place) {
    if (node.has(TYPE) && node.has("value")) {
      if (node.has("id")) {
        places.put(node.get("id").asInt(), place.toString());
      }
      JsonNode value = open(node.get("value"), place);
      return value instanceof ObjectNode fields ? fields.set(TYPE, node.get(TYPE)) : value;
    }
    if (node instanceof ObjectNode fields) {
      String first = places.get(fields.path("id").asInt());
      if (first != null && fields.path(TYPE).asText().equals("ref")) {
        return fields.removeAll().put(SAME, first);
      }
      for (Map.Entry<String, JsonNode> field : fields.properties()) {
        if (field.getValue().isContainerNode()) {
          field.setValue(open(field.getValue(), place.appendProperty(field.getKey())));
        }
      }
    } else if (node instanceof ArrayNode elements) {
      for (int index = 0; index < elements.size(); index++) {
        if (elements.get(index).isContainerNode()) {
          elements.set(index, open(elements.get(index), place.appendIndex(index)));
        }
      }
    }
    return node;
  }
}
