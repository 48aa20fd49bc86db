package hotplate.packs;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import hotplate.api.format.GltfPaths;
import hotplate.api.problem.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Finds the glTF models that point outside their pack. */
final class ModelReferences {
  static final String NO_MODEL = "this is not a glTF model";

  private static final int GLB_HEADER_BYTES = 20;

  private ModelReferences() {}

  static List<Problem> outside(PackFile file) {
    boolean binary = file.path().toLowerCase(Locale.ROOT).endsWith(".glb");
    if (!GltfPaths.isModel(file.path())) {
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
      problems.add(new Problem(file.origin(), line, NO_MODEL, "export it again as glTF 2.0"));
    } catch (IOException e) {
      problems.addAll(FileProblems.unreadable(file.origin(), e).problems());
    }
    return problems;
  }

  private static boolean isReference(JsonParser parser) throws IOException {
    return "uri".equals(parser.currentName())
        && !parser.getParsingContext().pathAsPointer().toString().contains("/extras/");
  }

  private static boolean leaves(String model, String uri) {
    return !GltfPaths.isEmbedded(uri) && GltfPaths.resolve(model, uri).isEmpty();
  }
}
