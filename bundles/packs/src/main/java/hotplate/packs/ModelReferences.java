package hotplate.packs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import hotplate.api.problem.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the glTF models that point outside their pack. */
final class ModelReferences {
  private static final int GLB_HEADER_BYTES = 20;
  private static final Pattern SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:");

  private ModelReferences() {}

  static List<Problem> outside(PackFile file) {
    boolean binary = file.path().endsWith(".glb");
    if (!binary && !file.path().endsWith(".gltf")) {
      return List.of();
    }
    List<Problem> problems = new ArrayList<>();
    JsonFactory json =
        JsonFactory.builder()
            .streamReadConstraints(
                StreamReadConstraints.builder().maxStringLength(Limits.FILE_BYTES).build())
            .build();
    try (InputStream in = file.opener().open()) {
      in.skipNBytes(binary ? GLB_HEADER_BYTES : 0);
      try (JsonParser parser = json.createParser(in)) {
        // A binary model goes on with other chunks once the top object is closed.
        while (parser.nextToken() != null && !parser.getParsingContext().inRoot()) {
          if (parser.currentToken() == JsonToken.VALUE_STRING
              && isReference(parser)
              && leaves(file.path(), parser.getText())) {
            problems.add(
                new Problem(
                    file.origin(),
                    binary ? 0 : parser.currentTokenLocation().getLineNr(),
                    "this model points outside its pack, to " + parser.getText(),
                    "put that file in the pack, or export the model with everything embedded"));
          }
        }
      }
    } catch (JsonProcessingException e) {
      int line = binary || e.getLocation() == null ? 0 : e.getLocation().getLineNr();
      problems.add(
          new Problem(
              file.origin(), line, "this is not a glTF model", "export it again as glTF 2.0"));
    } catch (IOException e) {
      problems.addAll(Refusals.unreadable(file.origin(), e).problems());
    }
    return problems;
  }

  private static boolean isReference(JsonParser parser) throws IOException {
    return "uri".equals(parser.currentName())
        && !parser.getParsingContext().pathAsPointer().toString().contains("/extras/");
  }

  private static boolean leaves(String model, String uri) {
    if (uri.regionMatches(true, 0, "data:", 0, 5)) {
      return false;
    }
    String path =
        URLDecoder.decode(uri.replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8).replace('\\', '/');
    if (path.startsWith("/") || SCHEME.matcher(path).lookingAt()) {
      return true;
    }
    int depth = PackPaths.depth(model);
    for (String part : path.split("/", -1)) {
      if (part.equals("..")) {
        if (--depth < 0) {
          return true;
        }
      } else if (!part.isEmpty() && !part.equals(".")) {
        depth++;
      }
    }
    return false;
  }
}
