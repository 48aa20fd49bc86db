package hotplate.api.tiled;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import hotplate.api.content.ContentFile;
import hotplate.api.format.GltfPaths;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** An element of one of Tiled's XML files. Its JSON files are read into the same shape. */
final class Element {
  private static final int MAX_BYTES = 32 << 20;
  private static final int MAX_NESTING = 64;
  private static final Set<String> UNWRAPPED =
      Set.of("layers", "tilesets", "tiles", "objects", "chunks");

  final ContentFile file;
  final int line;
  final Map<String, String> attributes = new LinkedHashMap<>();
  final List<Element> children = new ArrayList<>();
  final StringBuilder text = new StringBuilder();
  String name;

  private Element(ContentFile file, String name, int line) {
    this.file = file;
    this.name = name;
    this.line = line;
  }

  /** The top element of a file. */
  static Element read(ContentFile file) {
    byte[] bytes = file.bytes();
    if (bytes.length > MAX_BYTES) {
      throw problem(
          file, 0, "this is larger than 32 MB", "compress its tile layers, or split the map");
    }
    String extension =
        file.path().substring(file.path().lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    return extension.equals("json") || extension.endsWith("j") ? json(file, bytes) : xml(file);
  }

  private static Element xml(ContentFile file) {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    // A map must not make the parser open other files or addresses.
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    var top = new Element(file, "", 0);
    Deque<Element> open = new ArrayDeque<>(List.of(top));
    try {
      XMLStreamReader in =
          factory.createXMLStreamReader(new StringReader(file.text().stripLeading()));
      while (in.hasNext()) {
        switch (in.next()) {
          case XMLStreamConstants.START_ELEMENT -> {
            Element child =
                open.getFirst()
                    .add(in.getLocalName(), in.getLocation().getLineNumber(), open.size());
            for (int at = 0; at < in.getAttributeCount(); at++) {
              child.attributes.put(in.getAttributeLocalName(at), in.getAttributeValue(at));
            }
            open.push(child);
          }
          case XMLStreamConstants.END_ELEMENT -> open.pop();
          case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA ->
              open.getFirst().text.append(in.getText());
          default -> {}
        }
      }
    } catch (XMLStreamException e) {
      throw malformed(
          file,
          e.getLocation() == null ? 0 : e.getLocation().getLineNumber(),
          "XML",
          String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", ""));
    }
    return top.children.get(0);
  }

  private static Element json(ContentFile file, byte[] bytes) {
    try (JsonParser in = new JsonFactory().createParser(bytes)) {
      if (in.nextToken() != JsonToken.START_OBJECT) {
        throw malformed(file, 1, "JSON", "it holds no object");
      }
      var top = new Element(file, "", 1);
      top.readObject(in, 1);
      top.name = top.string("type", top.attributes.containsKey("orientation") ? "map" : "tileset");
      return top;
    } catch (JsonProcessingException e) {
      throw malformed(
          file,
          e.getLocation() == null ? 0 : e.getLocation().getLineNr(),
          "JSON",
          e.getOriginalMessage());
    } catch (IOException e) {
      throw malformed(file, 0, "JSON", String.valueOf(e.getMessage()));
    }
  }

  /** An object is a child named for its key; so is each object of an array, in the singular. */
  private void readObject(JsonParser in, int depth) throws IOException {
    while (in.nextToken() == JsonToken.FIELD_NAME) {
      String key = in.currentName();
      JsonToken token = in.nextToken();
      if (token == JsonToken.START_OBJECT) {
        add(key, lineOf(in), depth).readObject(in, depth + 1);
      } else if (token != JsonToken.START_ARRAY) {
        attributes.put(key, in.getText());
      } else if (UNWRAPPED.contains(key)) {
        readArray(in, key.substring(0, key.length() - 1), depth);
      } else {
        add(key, lineOf(in), depth).readArray(in, "item", depth + 1);
      }
    }
  }

  private void readArray(JsonParser in, String itemName, int depth) throws IOException {
    for (JsonToken token = in.nextToken(); token != JsonToken.END_ARRAY; token = in.nextToken()) {
      if (token == JsonToken.START_OBJECT) {
        Element item = add(itemName, lineOf(in), depth);
        item.readObject(in, depth + 1);
        if (itemName.equals("layer") && !item.string("type", "tilelayer").equals("tilelayer")) {
          item.name = item.string("type", "");
        }
      } else {
        text.append(in.skipChildren().getText()).append(',');
      }
    }
  }

  private static int lineOf(JsonParser in) {
    return in.currentLocation().getLineNr();
  }

  private Element add(String childName, int childLine, int depth) {
    if (depth > MAX_NESTING) {
      throw problem(
          file, childLine, "this is nested more than " + MAX_NESTING + " deep", "use fewer groups");
    }
    var child = new Element(file, childName, childLine);
    children.add(child);
    return child;
  }

  List<Element> all(String childName) {
    return children.stream().filter(child -> child.name.equals(childName)).toList();
  }

  Optional<Element> child(String childName) {
    return children.stream().filter(child -> child.name.equals(childName)).findFirst();
  }

  String string(String key, String fallback) {
    return attributes.getOrDefault(key, fallback);
  }

  /** Tiled 1.9 alone calls it the class. */
  String type() {
    return string("class", string("type", ""));
  }

  boolean flag(String key, boolean fallback) {
    return List.of("1", "true")
        .contains(string(key, String.valueOf(fallback)).strip().toLowerCase(Locale.ROOT));
  }

  float number(String key, float fallback) {
    return attributes.containsKey(key) ? (float) parse(key, string(key, "")) : fallback;
  }

  long whole(String key, long fallback, long least, long most) {
    double value = attributes.containsKey(key) ? parse(key, string(key, "")) : (double) fallback;
    if (value != Math.rint(value) || value < (double) least || value > (double) most) {
      throw problem(
          key + " is " + string(key, "missing"),
          "give a whole number from " + least + " to " + most);
    }
    return (long) value;
  }

  int integer(String key, int fallback, int least, int most) {
    return (int) whole(key, fallback, least, most);
  }

  double parse(String what, String digits) {
    try {
      double value = Double.parseDouble(digits);
      if (Float.isFinite((float) value)) {
        return value;
      }
    } catch (NumberFormatException e) {
      // Reported below.
    }
    throw problem(
        what + " is \"" + digits + "\", which is no number",
        "write it in digits, with a point for a decimal");
  }

  /** The id of a file that it names, relative to its own. */
  String resolve(String path) {
    // Tiled writes plain paths, in which a per cent sign escapes nothing.
    return file.pack()
        + ":"
        + GltfPaths.resolve(file.path(), path.replace("%", "%25"))
            .orElseThrow(
                () ->
                    problem(
                        path + " is outside the pack",
                        "move it into the pack, and choose it there in Tiled"));
  }

  ProblemException problem(String cause, String remedy) {
    return problem(file, line, cause, remedy);
  }

  private static ProblemException malformed(
      ContentFile file, int line, String format, String detail) {
    return problem(
        file,
        Math.max(0, line),
        "this is not valid " + format + " (" + detail.strip().replaceFirst("\\.$", "") + ")",
        "save it again from Tiled");
  }

  private static ProblemException problem(ContentFile file, int line, String cause, String remedy) {
    return new ProblemException(new Problem(file.origin(), line, cause, remedy));
  }
}
