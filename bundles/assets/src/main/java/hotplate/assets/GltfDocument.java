package hotplate.assets;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.ElementType;
import de.javagl.jgltf.model.io.Buffers;
import de.javagl.jgltf.model.io.RawGltfData;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import de.javagl.jgltf.model.io.v2.RawBinaryGltfDataReaderV2;
import hotplate.api.content.ContentFile;
import hotplate.api.format.GltfPaths;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Opens a glTF file's container and JSON, and refuses what must not be built or followed. */
final class GltfDocument {
  static final int MAX_FILE_BYTES = 64 << 20;
  static final int MAX_NUMBERS = 32_000_000;

  private static final int GLB_MAGIC = 0x46546C67;
  private static final Set<String> HARMLESS_EXTENSIONS =
      Set.of("KHR_mesh_quantization", "KHR_materials_emissive_strength", "KHR_materials_unlit");

  private final ContentFile file;

  GltfDocument(ContentFile file) {
    this.file = file;
  }

  /** The document, with the files that it refers to not yet read. */
  GltfAssetV2 parse() throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(file.bytes()).order(ByteOrder.LITTLE_ENDIAN);
    if (bytes.limit() > MAX_FILE_BYTES) {
      throw refusal("the model is larger than " + (MAX_FILE_BYTES >> 20) + " MB", "simplify it");
    }
    boolean binary = bytes.limit() >= 4 && bytes.getInt(0) == GLB_MAGIC;
    if (binary && (bytes.limit() < 20 || bytes.getInt(8) != bytes.limit())) {
      throw refusal("the model is cut short, or longer than its header says", "export it again");
    }
    RawGltfData raw =
        binary ? RawBinaryGltfDataReaderV2.readBinaryGltf(bytes) : new RawGltfData(bytes, null);
    GlTF gltf = readJson(raw.getJsonData(), binary);
    if (gltf == null
        || gltf.getAsset() == null
        || !("" + gltf.getAsset().getVersion()).startsWith("2.")) {
      throw refusal("this is not a glTF 2.0 model", "export it as glTF 2.0");
    }
    for (String extension : orEmpty(gltf.getExtensionsRequired())) {
      if (!HARMLESS_EXTENSIONS.contains(extension)) {
        throw refusal("the model needs the extension " + extension, "export it without");
      }
    }
    long numbers = 0;
    for (Accessor accessor : orEmpty(gltf.getAccessors())) {
      numbers +=
          (long) accessor.getCount() * ElementType.forString(accessor.getType()).getNumComponents();
    }
    if (numbers > MAX_NUMBERS) {
      throw refusal("the model holds more than " + MAX_NUMBERS + " numbers", "simplify it");
    }

    return new GltfAssetV2(gltf, raw.getBinaryData());
  }

  /** The content id of a file that the model refers to, which must lie in the model's own pack. */
  String resolve(String uri) {
    Optional<String> path = GltfPaths.resolve(file.path(), uri);
    if (path.isEmpty()) {
      throw refusal(
          "the model points outside its pack, to " + uri,
          "copy that file into the pack and refer to it by a relative path");
    }
    return file.pack() + ":" + path.get();
  }

  static <T> List<T> orEmpty(@Nullable List<T> list) {
    return list == null ? List.of() : list;
  }

  ProblemException refusal(String cause, String remedy) {
    return new ProblemException(new Problem(file.origin(), 0, cause, remedy));
  }

  private @Nullable GlTF readJson(ByteBuffer json, boolean binary) throws IOException {
    try {
      return new ObjectMapper()
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .readValue(Buffers.createByteBufferInputStream(json), GlTF.class);
    } catch (JsonProcessingException e) {
      JsonLocation where = e.getLocation();
      int line = binary || where == null ? 0 : Math.max(0, where.getLineNr());
      String cause =
          e instanceof JsonMappingException mapping
                  && !mapping.getPath().isEmpty()
                  && !(e.getCause() instanceof JsonProcessingException)
              ? "glTF does not allow this value of " + lastField(mapping)
              : "the model's JSON is malformed or cut short";
      throw new ProblemException(new Problem(file.origin(), line, cause, "export it again"));
    }
  }

  private static String lastField(JsonMappingException e) {
    String field = "a field";
    for (JsonMappingException.Reference step : e.getPath()) {
      field = step.getFieldName() == null ? field : step.getFieldName();
    }
    return field;
  }
}
