package hotplate.api.tiled;

import static java.util.Objects.requireNonNull;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The custom properties of a map, a layer, a tile or an object. A class's members are {@code
 * name.member}.
 */
public final class Properties {
  static final Properties NONE = new Properties(Map.of());

  private record Property(String value, String origin, int line) {}

  private final Map<String, Property> values;

  private Properties(Map<String, Property> values) {
    this.values = values;
  }

  /** These, and an element's own in place of those of the same name. */
  Properties with(Element owner) {
    var all = new TreeMap<>(values);
    addList(owner, "", all);
    return all.isEmpty() ? NONE : new Properties(all);
  }

  private static void addList(Element owner, String prefix, Map<String, Property> all) {
    for (Element property :
        owner.child("properties").map(list -> list.children).orElse(List.of())) {
      String name = prefix + property.string("name", "");
      if (property.string("type", "").equals("class")) {
        addList(property, name + ".", all);
        property.child("value").ifPresent(members -> addMembers(members, name + ".", all));
      } else {
        all.put(
            name,
            new Property(
                property.string("value", property.text.toString()),
                property.file.origin(),
                property.line));
      }
    }
  }

  private static void addMembers(Element members, String prefix, Map<String, Property> all) {
    members.attributes.forEach(
        (key, value) ->
            all.put(prefix + key, new Property(value, members.file.origin(), members.line)));
    members.children.forEach(inner -> addMembers(inner, prefix + inner.name + ".", all));
  }

  /** Their names, sorted. */
  public Set<String> names() {
    return Collections.unmodifiableSet(values.keySet());
  }

  /** A property of any type, as it is written. */
  public String string(String name, String fallback) {
    Property property = values.get(name);
    return property == null ? fallback : property.value;
  }

  /** Whether a property is there, and true. */
  public boolean flag(String name) {
    return string(name, "").strip().equalsIgnoreCase("true");
  }

  /**
   * A property as a number.
   *
   * @throws ProblemException if it is something else
   */
  public float number(String name, float fallback) {
    Property property = values.get(name);
    try {
      return property == null ? fallback : Float.parseFloat(property.value);
    } catch (NumberFormatException e) {
      throw new ProblemException(
          new Problem(
              requireNonNull(property).origin,
              property.line,
              "the property " + name + " is \"" + property.value + "\"",
              "make it a number"));
    }
  }
}
