package hotplate.render.cache;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;

import hotplate.api.asset.MeshData;
import hotplate.api.model.ModelMaterial;
import hotplate.api.model.ModelTexture;
import hotplate.api.model.Primitive;
import hotplate.gpu.GpuBuffer;
import hotplate.render.vulkan.Bindings;
import hotplate.render.vulkan.Commands;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.GpuImage;
import hotplate.render.vulkan.Resource;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;

/**
 * A model's primitive in one device buffer: its material's numbers, its morph targets, its vertices
 * and its indices. It also owns the descriptor set that names those and its textures.
 */
public final class GpuPrimitive implements Resource {
  /** These follow a {@link GpuMesh}'s attributes, in a primitive that has either. */
  public static final int SECOND_UV_OFFSET = GpuMesh.VERTEX_BYTES;

  public static final int TANGENT_OFFSET = SECOND_UV_OFFSET + 8;
  public static final int MAPPING_BYTES = 24;

  /** Four joints of two bytes and four weights end a vertex that has them. */
  public static final int SKIN_BYTES = 24;

  /**
   * Room for the {@code Primitive} block, and a multiple of any alignment that a device asks for.
   */
  private static final int BLOCK_BYTES = 512;

  private static final int UV_ROWS_OFFSET = 80;
  private static final List<ModelMaterial.Slot> SLOTS = List.of(ModelMaterial.Slot.values());

  public final boolean hasMapping;
  public final boolean hasSkin;

  private final Bindings bindings;
  private final ModelMaterial material;
  private final GpuBuffer buffer;
  private final long set;
  private final int vertexOffset;
  private final int indexOffset;
  private final float grain;

  GpuPrimitive(Bindings bindings, Frame frame, Caches caches, Primitive primitive) {
    this.bindings = bindings;
    material = primitive.material();
    MeshData mesh = primitive.mesh();
    grain = GpuMesh.measureGrain(mesh);
    hasMapping = primitive.secondUvs().hasRemaining() || primitive.tangents().hasRemaining();
    hasSkin = primitive.weights().hasRemaining();
    int morphBytes = Math.max(Float.BYTES, primitive.morphs().remaining() * Float.BYTES);
    vertexOffset = BLOCK_BYTES + morphBytes;
    indexOffset = vertexOffset + mesh.vertexCount() * vertexBytes(hasMapping, hasSkin);
    int sizeBytes = indexOffset + mesh.indexCount() * Integer.BYTES;

    frame.arena.reserve(sizeBytes);
    ByteBuffer out = frame.arena.bytes().slice().order(ByteOrder.nativeOrder());
    writeBlock(out, mesh.vertexCount());
    out.position(BLOCK_BYTES).asFloatBuffer().put(primitive.morphs());
    writeVertices(out.position(vertexOffset), primitive);
    out.asIntBuffer().put(mesh.indices());
    int usage =
        VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT
            | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
            | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT
            | VK_BUFFER_USAGE_INDEX_BUFFER_BIT
            | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
    buffer = bindings.device().createBuffer(sizeBytes, usage, GpuBuffer.Memory.DEVICE);
    frame.copies.toMesh(buffer);

    var kind = Bindings.Kind.PRIMITIVE;
    set = bindings.sets(kind).take();
    for (int binding = 0; binding < SLOTS.size(); binding++) {
      ModelTexture texture = material.texture(SLOTS.get(binding));
      var sampler = texture == null ? ModelTexture.Sampler.DEFAULT : texture.sampler();
      bindings.writeTexture(kind, set, binding, image(caches, SLOTS.get(binding)), sampler);
    }
    bindings.sets(kind).writeBuffer(set, SLOTS.size(), buffer.handle(), 0, BLOCK_BYTES);
    bindings
        .sets(kind)
        .writeBuffer(set, SLOTS.size() + 1, buffer.handle(), BLOCK_BYTES, morphBytes);
  }

  public static int vertexBytes(boolean hasMapping, boolean hasSkin) {
    return GpuMesh.VERTEX_BYTES + (hasMapping ? MAPPING_BYTES : 0) + (hasSkin ? SKIN_BYTES : 0);
  }

  private void writeBlock(ByteBuffer out, int vertices) {
    material.baseColor().get(0, out);
    material.reflectance().get(16, out);
    material.emission().get(32, out);
    out.position(44)
        .putFloat(material.cutoff())
        .putFloat(material.metallic())
        .putFloat(material.roughness());
    out.putFloat(material.normalScale()).putFloat(material.occlusionStrength());
    out.putFloat(material.transmission()).putInt(vertices).position(UV_ROWS_OFFSET);
    for (ModelMaterial.Slot slot : SLOTS) {
      ModelTexture texture = material.texture(slot);
      Matrix3x2fc m = texture == null ? new Matrix3x2f() : texture.transform();
      float[] rows = new float[12];
      int from = texture != null && texture.secondUvs() ? 2 : 0;
      rows[from] = m.m00();
      rows[from + 1] = m.m10();
      rows[from + 4] = m.m01();
      rows[from + 5] = m.m11();
      rows[8] = m.m20();
      rows[9] = m.m21();
      for (float value : rows) {
        out.putFloat(value);
      }
    }
  }

  private void writeVertices(ByteBuffer out, Primitive primitive) {
    MeshData mesh = primitive.mesh();
    FloatBuffer positions = mesh.positions();
    FloatBuffer normals = mesh.normals();
    FloatBuffer colors = mesh.colours();
    FloatBuffer uvs = mesh.uvs();
    FloatBuffer secondUvs = primitive.secondUvs();
    FloatBuffer tangents = primitive.tangents();
    IntBuffer joints = primitive.joints();
    FloatBuffer weights = primitive.weights();
    while (positions.hasRemaining()) {
      copy(positions, 3, out);
      copy(normals, 3, out);
      copy(colors, 4, out);
      copy(uvs, 2, out);
      if (hasMapping) {
        copy(secondUvs, 2, out);
        copy(tangents, 4, out);
      }
      if (hasSkin) {
        for (int i = 0; i < Primitive.INFLUENCES; i++) {
          out.putShort((short) joints.get());
        }
        copy(weights, Primitive.INFLUENCES, out);
      }
    }
  }

  private static void copy(FloatBuffer from, int count, ByteBuffer out) {
    for (int i = 0; i < count; i++) {
      out.putFloat(from.hasRemaining() ? from.get() : 0);
    }
  }

  private GpuImage image(Caches caches, ModelMaterial.Slot slot) {
    ModelTexture texture = material.texture(slot);
    return texture == null
        ? caches.textures.get(caches.white)
        : (slot.isColor() ? caches.textures : caches.maps).get(texture.image());
  }

  /** Call in each frame that draws it, so that its textures last as long as it does. */
  public void keepTextures(Caches caches) {
    for (int i = 0; i < SLOTS.size(); i++) {
      image(caches, SLOTS.get(i));
    }
  }

  /** As {@link GpuMesh#grain}. */
  public float grain() {
    return grain;
  }

  /** Binds the indices, the vertices at binding 0, and set 2 of the models' layout. */
  public void bind(Commands commands) {
    commands.vertices(0, buffer.handle(), vertexOffset);
    commands.indices(buffer.handle(), indexOffset);
    commands.modelSet(2, set);
  }

  @Override
  public void close() {
    bindings.sets(Bindings.Kind.PRIMITIVE).giveBack(set);
    buffer.close();
  }
}
