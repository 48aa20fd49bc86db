package hotplate.api.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A value in a glTF file's JSON, present or not, that knows where it stands. */
final class GltfValue {
  private final JsonNode node;
  private final @Nullable GltfValue parent;
  private final String step;

  GltfValue(JsonNode root) {
    this(root, null, "");
  }

  private GltfValue(JsonNode node, @Nullable GltfValue parent, String step) {
    this.node = node;
    this.parent = parent;
    this.step = step;
  }

  GltfValue get(String key) {
    return new GltfValue(node.path(key), this, key);
  }

  GltfValue get(int index) {
    return new GltfValue(node.path(index), this, Integer.toString(index));
  }

  GltfValue extension(String name) {
    return get("extensions").get(name);
  }

  boolean isPresent() {
    return !node.isMissingNode() && !node.isNull();
  }

  boolean isList() {
    return node.isArray();
  }

  /** The length of a list; 0 if it is absent. */
  int size() {
    if (isPresent() && !node.isArray()) {
      throw invalid();
    }
    return node.size();
  }

  List<GltfValue> items() {
    return IntStream.range(0, size()).mapToObj(this::get).toList();
  }

  /** An object's keys; none if it is anything else. */
  List<String> keys() {
    return node.properties().stream().map(Map.Entry::getKey).toList();
  }

  String text(String otherwise) {
    return isPresent() && node.isValueNode() ? node.asText() : otherwise;
  }

  boolean isTrue() {
    return node.asBoolean();
  }

  /** A whole number that is not negative. */
  int count() {
    double value = node.asDouble(-1);
    if (!(value >= 0 && value <= Integer.MAX_VALUE)) {
      throw invalid();
    }
    return (int) value;
  }

  int count(int otherwise) {
    return isPresent() ? count() : otherwise;
  }

  /** This number, as the index of an item of a list. */
  int indexIn(GltfValue list) {
    int index = count();
    if (index >= list.size()) {
      throw damaged("is " + index + ", but there are " + list.size() + " " + list.step);
    }
    return index;
  }

  /** The item of a list that this number names. */
  GltfValue itemOf(GltfValue list) {
    return list.get(indexIn(list));
  }

  float number() {
    float value = (float) node.asDouble(Double.NaN);
    if (!Float.isFinite(value)) {
      throw invalid();
    }
    return value;
  }

  float number(float otherwise) {
    return isPresent() ? number() : otherwise;
  }

  /** A number, moved into a range if it is outside. */
  float number(float otherwise, float least, float most) {
    return Math.max(least, Math.min(most, number(otherwise)));
  }

  /** A list as long as the one that stands in for it. */
  float[] numbers(float... otherwise) {
    if (!isPresent()) {
      return otherwise;
    }
    if (size() != otherwise.length) {
      throw invalid();
    }
    float[] values = new float[otherwise.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = get(i).number();
    }
    return values;
  }

  GltfException invalid() {
    return isPresent()
        ? new GltfException(
            pointer(),
            "glTF does not allow this value of " + step + ", at " + path(),
            "export it again")
        : damaged("is missing");
  }

  GltfException damaged(String how) {
    return new GltfException(
        pointer(), "the model is damaged: " + path() + " " + how, "export it again");
  }

  /** As a programmer would write it: {@code nodes[3].mesh}. */
  String path() {
    if (parent == null || parent.parent == null) {
      return step;
    }
    return parent.path() + (parent.isList() ? "[" + step + "]" : "." + step);
  }

  /** Its name in quotes after a word such as "clip", or else its path. */
  String title(String kind) {
    String name = get("name").text("");
    return name.isEmpty() ? path() : "the " + kind + " \"" + name + "\"";
  }

  String pointer() {
    if (parent == null) {
      return "";
    }
    return node.isMissingNode()
        ? parent.pointer()
        : parent.pointer() + "/" + step.replace("~", "~0").replace("/", "~1");
  }
}
