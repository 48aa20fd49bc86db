package hotplate.assets;

import static hotplate.assets.GltfDocument.orEmpty;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Material;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.io.GltfReference;
import de.javagl.jgltf.model.io.IO;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import de.javagl.jgltf.model.v2.GltfModelCreatorV2;
import hotplate.api.asset.Image;
import hotplate.api.asset.MeshData;
import hotplate.api.asset.Model;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** Flattens one glTF file's scene into a {@link Model}. */
final class GltfReader {
  static final int MAX_DEPTH = 64;
  static final int MAX_PARTS = 4096;
  static final int MAX_TRIANGLES = 1_000_000;
  static final int MAX_VERTICES = 3 * MAX_TRIANGLES;
  static final int MAX_TEXTURE_PIXELS = 4 * Image.MAX_SIDE * Image.MAX_SIDE;

  /** Silenced: what matters is reported as a problem, once and with the file's name. */
  private static final Logger JGLTF_LOG = Logger.getLogger("de.javagl.jgltf");

  /** The other files of a model's pack, by content id. */
  interface Neighbours {
    Optional<ContentFile> file(String id);

    Image image(ContentFile file);
  }

  private final ContentFile file;
  private final GltfDocument document;
  private final Neighbours neighbours;
  private final GlTF gltf;
  private final GltfModel data;
  private final List<Model.Part> parts = new ArrayList<>();
  private final Map<Integer, Model.Surface> surfaces = new HashMap<>();
  private final Map<Integer, Image> images = new HashMap<>();
  private final BitSet visited = new BitSet();
  private int primitives;
  private long triangles;
  private long vertices;
  private long texturePixels;

  /**
   * Reads a model and the files that it refers to.
   *
   * @throws ProblemException whatever is wrong with them
   */
  static Model read(ContentFile file, Neighbours neighbours) {
    GltfDocument document = new GltfDocument(file);
    try {
      return new GltfReader(file, document, neighbours).flatten();
    } catch (ProblemException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      // jgltf reports a wrong index or length as whatever exception it runs into.
      ProblemException refusal =
          document.refusal(
              "the model is damaged: it refers to data that it does not hold", "export it again");
      refusal.initCause(e);
      throw refusal;
    }
  }

  private GltfReader(ContentFile file, GltfDocument document, Neighbours neighbours)
      throws IOException {
    this.file = file;
    this.document = document;
    this.neighbours = neighbours;
    GltfAssetV2 asset = document.parse();
    gltf = asset.getGltf();
    asset.getImageReferences().forEach(image -> document.resolve(image.getUri()));
    // jgltf gets only the numbers: for pictures it calls ImageIO, which a trimmed runtime lacks.
    GlTF numbers = new GlTF();
    numbers.setAsset(gltf.getAsset());
    numbers.setBuffers(gltf.getBuffers());
    numbers.setBufferViews(gltf.getBufferViews());
    numbers.setAccessors(gltf.getAccessors());
    GltfAssetV2 stored = new GltfAssetV2(numbers, asset.getBinaryData());
    long bufferBytes = 0;
    for (GltfReference buffer : stored.getBufferReferences()) {
      byte[] bytes = neighbour(buffer.getUri()).bytes();
      bufferBytes += bytes.length;
      requireAtMost(bufferBytes, GltfDocument.MAX_FILE_BYTES, "bytes of buffers");
      buffer.getTarget().accept(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN));
    }
    JGLTF_LOG.setLevel(Level.OFF);
    data = GltfModelCreatorV2.create(stored);
  }

  private Model flatten() {
    for (int root : roots()) {
      visit(root, new Matrix4f(), 1);
    }
    if (parts.isEmpty()) {
      throw document.refusal("the model's scene has no triangles", "export it with its meshes");
    }
    return new Model(parts);
  }

  private List<Integer> roots() {
    if (gltf.getScenes() != null) {
      return orEmpty(
          gltf.getScenes().get(Objects.requireNonNullElse(gltf.getScene(), 0)).getNodes());
    }
    List<Node> nodes = orEmpty(gltf.getNodes());
    BitSet children = new BitSet();
    nodes.forEach(node -> orEmpty(node.getChildren()).forEach(children::set));
    return IntStream.range(0, nodes.size()).filter(i -> !children.get(i)).boxed().toList();
  }

  private void visit(int index, Matrix4fc parent, int depth) {
    Node node = gltf.getNodes().get(index);
    if (visited.get(index)) {
      throw document.refusal(
          "node " + index + " has two parents, or is its own ancestor", "export the model again");
    }
    visited.set(index);
    requireAtMost(depth, MAX_DEPTH, "levels of nodes");
    Matrix4f transform = localTransform(node).mulLocal(parent);
    if (node.getMesh() != null) {
      for (MeshPrimitive primitive : gltf.getMeshes().get(node.getMesh()).getPrimitives()) {
        addPart(Objects.requireNonNullElse(node.getName(), ""), primitive, transform);
      }
    }
    for (int child : orEmpty(node.getChildren())) {
      visit(child, transform, depth + 1);
    }
  }

  private static Matrix4f localTransform(Node node) {
    if (node.getMatrix() != null) {
      return new Matrix4f().set(node.getMatrix());
    }
    float[] t = Objects.requireNonNullElse(node.getTranslation(), node.defaultTranslation());
    float[] r = Objects.requireNonNullElse(node.getRotation(), node.defaultRotation());
    float[] s = Objects.requireNonNullElse(node.getScale(), node.defaultScale());
    return new Matrix4f()
        .translationRotateScale(t[0], t[1], t[2], r[0], r[1], r[2], r[3], s[0], s[1], s[2]);
  }

  private void addPart(String name, MeshPrimitive primitive, Matrix4fc transform) {
    requireAtMost(++primitives, MAX_PARTS, "parts");
    @Nullable Integer index = primitive.getMaterial();
    Material material = index == null ? new Material() : gltf.getMaterials().get(index);
    MaterialPbrMetallicRoughness pbr =
        Objects.requireNonNullElseGet(
            material.getPbrMetallicRoughness(), MaterialPbrMetallicRoughness::new);
    GltfPrimitive source = new GltfPrimitive(primitive, data.getAccessorModels());
    if (source.triangleCount() == 0 || transform.determinant3x3() == 0) {
      return;
    }
    boolean doubleSided = Boolean.TRUE.equals(material.isDoubleSided());
    requireAtMost(triangles += source.triangleCount(), MAX_TRIANGLES, "triangles");
    requireAtMost(vertices += source.vertexCount(), MAX_VERTICES, "vertices");
    int uvSet =
        pbr.getBaseColorTexture() == null
            ? 0
            : Objects.requireNonNullElse(pbr.getBaseColorTexture().getTexCoord(), 0);
    MeshData mesh = source.toMesh(transform, uvSet, doubleSided);
    parts.add(
        new Model.Part(name, mesh, surfaces.computeIfAbsent(index, i -> surface(material, pbr))));
  }

  private Model.Surface surface(Material material, MaterialPbrMetallicRoughness pbr) {
    float[] colour =
        Objects.requireNonNullElse(pbr.getBaseColorFactor(), pbr.defaultBaseColorFactor());
    // An emission map is not read, and its factor alone would make the whole part glow.
    float[] glow =
        material.getEmissiveFactor() == null || material.getEmissiveTexture() != null
            ? new float[3]
            : material.getEmissiveFactor();
    float strength = emissionStrength(material);
    Image texture =
        pbr.getBaseColorTexture() == null
            ? null
            : images.computeIfAbsent(
                gltf.getTextures().get(pbr.getBaseColorTexture().getIndex()).getSource(),
                this::image);
    return new Model.Surface(
        colour[0],
        colour[1],
        colour[2],
        "BLEND".equals(material.getAlphaMode()) ? colour[3] : 1,
        1 - Objects.requireNonNullElse(pbr.getRoughnessFactor(), 1f),
        glow[0] * strength,
        glow[1] * strength,
        glow[2] * strength,
        texture);
  }

  private static float emissionStrength(Material material) {
    return material.getExtensions() != null
            && material.getExtensions().get("KHR_materials_emissive_strength")
                instanceof Map<?, ?> values
            && values.get("emissiveStrength") instanceof Number strength
        ? Math.max(0, Math.min(1000, strength.floatValue()))
        : 1;
  }

  private Image image(int index) {
    String uri = gltf.getImages().get(index).getUri();
    Image image;
    if (uri == null) {
      int view = gltf.getImages().get(index).getBufferView();
      image =
          Images.decode(data.getBufferViewModels().get(view).getBufferViewData(), file.origin());
    } else if (IO.isDataUriString(uri)) {
      image = Images.decode(ByteBuffer.wrap(IO.readDataUri(uri)), file.origin());
    } else {
      image = neighbours.image(neighbour(uri));
    }
    texturePixels += (long) image.width() * image.height();
    requireAtMost(texturePixels, MAX_TEXTURE_PIXELS, "pixels of textures");
    return image;
  }

  private ContentFile neighbour(String uri) {
    return neighbours
        .file(document.resolve(uri))
        .orElseThrow(
            () ->
                document.refusal(
                    "the model needs " + uri + ", which is not in its pack",
                    "add that file under exactly that name, or export a single .glb"));
  }

  private void requireAtMost(long count, int limit, String what) {
    if (count > limit) {
      throw document.refusal("the model has more than " + limit + " " + what, "simplify it");
    }
  }
}
