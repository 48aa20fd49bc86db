package hotplate.render.cache;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;

import hotplate.api.asset.MeshData;
import hotplate.gpu.Device;
import hotplate.gpu.GpuBuffer;
import hotplate.render.vulkan.Commands;
import hotplate.render.vulkan.Frame;
import hotplate.render.vulkan.Resource;
import java.nio.FloatBuffer;

/** A mesh in one device buffer: interleaved vertices, and then indices. */
public final class GpuMesh implements Resource {
  public static final int NORMAL_OFFSET = 12;
  public static final int COLOR_OFFSET = 24;
  public static final int UV_OFFSET = 40;
  public static final int VERTEX_BYTES = 48;

  private final GpuBuffer buffer;
  private final int indexOffset;
  private final int indexCount;

  /** The mesh must have a triangle. */
  GpuMesh(Device device, Frame frame, MeshData mesh) {
    indexOffset = Math.multiplyExact(mesh.vertexCount(), VERTEX_BYTES);
    indexCount = mesh.indexCount();
    int sizeBytes = Math.addExact(indexOffset, indexCount * Integer.BYTES);
    frame.arena.reserve(sizeBytes);
    FloatBuffer target = frame.arena.bytes().asFloatBuffer();
    FloatBuffer positions = mesh.positions();
    FloatBuffer normals = mesh.normals();
    FloatBuffer colors = mesh.colours();
    FloatBuffer uvs = mesh.uvs();
    float[] vertex = new float[VERTEX_BYTES / Float.BYTES];
    while (positions.hasRemaining()) {
      positions.get(vertex, 0, 3);
      normals.get(vertex, NORMAL_OFFSET / Float.BYTES, 3);
      colors.get(vertex, COLOR_OFFSET / Float.BYTES, 4);
      uvs.get(vertex, UV_OFFSET / Float.BYTES, 2);
      target.put(vertex);
    }
    frame.arena.bytes().asIntBuffer().position(target.position()).put(mesh.indices());
    int usage =
        VK_BUFFER_USAGE_VERTEX_BUFFER_BIT
            | VK_BUFFER_USAGE_INDEX_BUFFER_BIT
            | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
    buffer = device.createBuffer(sizeBytes, usage, GpuBuffer.Memory.DEVICE);
    frame.copies.toMesh(buffer);
  }

  public int indexCount() {
    return indexCount;
  }

  /** Binds the indices, and the vertices at binding 0. */
  public void bind(Commands commands) {
    commands.vertices(0, buffer.handle(), 0);
    commands.indices(buffer.handle(), indexOffset);
  }

  @Override
  public void close() {
    buffer.close();
  }
}
