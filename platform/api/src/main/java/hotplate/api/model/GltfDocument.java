package hotplate.api.model;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hotplate.api.content.ContentFile;
import hotplate.api.format.GltfPaths;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** A glTF file's container and JSON, the files that it points to, and the notes made on it. */
final class GltfDocument {
  private static final int GLB_MAGIC = 0x46546C67;
  private static final int GLB_HEADER_BYTES = 20;
  private static final int BINARY_CHUNK = 0x004E4942;
  private static final ObjectMapper JSON =
      new ObjectMapper(
          JsonFactory.builder()
              .streamReadConstraints(
                  StreamReadConstraints.builder()
                      .maxStringLength(GltfLimits.FILE_BYTES)
                      .maxTokenCount(GltfLimits.JSON_TOKENS)
                      .build())
              .build());

  final ContentFile file;
  final GltfValue root;
  private final Function<String, Optional<ContentFile>> files;
  private final byte[] bytes;
  private final boolean binary;
  private final Set<Problem> notes = new LinkedHashSet<>();

  /** Throws {@link ProblemException} if this is no glTF file. */
  GltfDocument(ContentFile file, Function<String, Optional<ContentFile>> files) {
    this.file = file;
    this.files = files;
    bytes = file.bytes();
    if (bytes.length > GltfLimits.FILE_BYTES) {
      throw refusal(
          0, "the model is larger than " + (GltfLimits.FILE_BYTES >> 20) + " MB", "simplify it");
    }
    binary = bytes.length >= 4 && word(0) == GLB_MAGIC;
    if (binary
        && (bytes.length < GLB_HEADER_BYTES
            || word(8) != bytes.length
            || Integer.toUnsignedLong(word(12)) > bytes.length - GLB_HEADER_BYTES)) {
      throw refusal(0, "the model is cut short, or longer than its header says", "export it again");
    }
    root = new GltfValue(parse());
    if (!root.get("asset").get("version").text("").startsWith("2.")) {
      throw refusal(0, "this is not a glTF 2.0 model", "export it as glTF 2.0");
    }
  }

  private JsonNode parse() {
    try {
      return binary ? JSON.readTree(bytes, GLB_HEADER_BYTES, word(12)) : JSON.readTree(bytes);
    } catch (StreamConstraintsException e) {
      throw refusal(
          0,
          "the model's JSON is too large or too deeply nested",
          "simplify it, or export it as .glb");
    } catch (IOException e) {
      JsonLocation where = e instanceof JsonProcessingException json ? json.getLocation() : null;
      int line = binary || where == null ? 0 : Math.max(0, where.getLineNr());
      throw refusal(line, "the model's JSON is malformed or cut short", "export it again");
    }
  }

  /** A binary file's chunk of data; empty if it has none. */
  ByteBuffer binaryChunk() {
    long at = binary ? GLB_HEADER_BYTES + (long) word(12) : bytes.length;
    while (at + 8 <= bytes.length) {
      long length = Math.min(Integer.toUnsignedLong(word((int) at)), bytes.length - at - 8);
      if (word((int) at + 4) == BINARY_CHUNK) {
        return ByteBuffer.wrap(bytes).slice((int) at + 8, (int) length);
      }
      at += 8 + length;
    }
    return ByteBuffer.allocate(0);
  }

  /** The bytes that a {@code data:} URI holds. */
  static byte[] embedded(GltfValue uri) {
    String text = uri.text("");
    try {
      return Base64.getMimeDecoder().decode(text.substring(text.indexOf(',') + 1));
    } catch (IllegalArgumentException e) {
      throw uri.damaged("is not in Base64");
    }
  }

  /** The file that a URI names. */
  ContentFile neighbour(GltfValue uri) {
    return files
        .apply(resolve(uri))
        .orElseThrow(
            () ->
                new GltfException(
                    uri.pointer(),
                    "the model needs "
                        + uri.text("")
                        + ", which is not "
                        + (file.pack().isEmpty() ? "there" : "in its pack"),
                    "add that file under exactly that name, or export a single .glb"));
  }

  /** The content id that a URI names, which must lie in the model's own pack if it has one. */
  String resolve(GltfValue uri) {
    boolean loose = file.pack().isEmpty();
    Optional<String> path =
        GltfPaths.resolve(loose ? file.id().replace('\\', '/') : file.path(), uri.text(""));
    if (path.isEmpty()) {
      throw new GltfException(
          uri.pointer(),
          "the model points outside its pack, to " + uri.text(""),
          "copy that file into the pack and refer to it by a relative path");
    }
    try {
      return loose ? Path.of(path.get()).toString() : file.pack() + ":" + path.get();
    } catch (InvalidPathException e) {
      throw uri.invalid();
    }
  }

  /** Says that something is not drawn. */
  void note(String cause, String remedy) {
    if (notes.size() < GltfLimits.NOTES) {
      notes.add(new Problem(file.origin(), 0, cause, remedy));
    } else {
      notes.add(new Problem(file.origin(), 0, "still more is ignored", "mend the above first"));
    }
  }

  /** Reads something that the model can be drawn without. If it is faulty, that is noted. */
  void optional(String what, Runnable read) {
    try {
      read.run();
    } catch (GltfException e) {
      note(what + " is ignored, since " + e.reason.replace("the model is damaged: ", ""), e.remedy);
    } catch (ProblemException e) {
      Problem problem = e.problems().get(0);
      note(what + " is ignored, since " + problem.cause(), problem.remedy());
    }
  }

  List<Problem> notes() {
    return List.copyOf(notes);
  }

  ProblemException refusal(GltfException e) {
    return refusal(binary || e.pointer.isEmpty() ? 0 : lineOf(e.pointer), e.reason, e.remedy);
  }

  private ProblemException refusal(int line, String cause, String remedy) {
    return new ProblemException(new Problem(file.origin(), line, cause, remedy));
  }

  private int lineOf(String pointer) {
    int depth = (int) pointer.chars().filter(letter -> letter == '/').count();
    try (JsonParser parser = JSON.createParser(bytes)) {
      while (parser.nextToken() != null) {
        int nesting = parser.getParsingContext().getNestingDepth();
        if ((nesting == depth || nesting == depth + 1)
            && parser.getParsingContext().pathAsPointer().toString().equals(pointer)) {
          return parser.currentTokenLocation().getLineNr();
        }
      }
      return 0;
    } catch (IOException e) {
      return 0;
    }
  }

  private int word(int at) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(at);
  }
}
