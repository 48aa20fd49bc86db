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
import java.nio.IntBuffer;
import org.joml.Vector3f;

/** A mesh in one device buffer: interleaved vertices, and then indices. */
public final class GpuMesh implements Resource {
  public static final int NORMAL_OFFSET = 12;
  public static final int COLOR_OFFSET = 24;
  public static final int UV_OFFSET = 40;
  public static final int VERTEX_BYTES = 48;

  private final GpuBuffer buffer;
  private final int indexOffset;
  private final int indexCount;
  private final float grain;

  /** The mesh must have a triangle. */
  GpuMesh(Device device, Frame frame, MeshData mesh) {
    indexOffset = Math.multiplyExact(mesh.vertexCount(), VERTEX_BYTES);
    indexCount = mesh.indexCount();
    grain = measureGrain(mesh);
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

  static float measureGrain(MeshData mesh) {
    FloatBuffer positions = mesh.positions();
    IntBuffer indices = mesh.indices();
    Vector3f[] corners = {new Vector3f(), new Vector3f(), new Vector3f()};
    double areas = 0;
    double weighted = 0;
    while (indices.hasRemaining()) {
      for (Vector3f corner : corners) {
        int at = 3 * indices.get();
        corner.set(positions.get(at), positions.get(at + 1), positions.get(at + 2));
      }
      float doubledArea = corners[1].sub(corners[0]).cross(corners[2].sub(corners[0])).length();
      areas += doubledArea;
      weighted += doubledArea * Math.sqrt(doubledArea);
    }
    return areas > 0 ? (float) (weighted / areas) : 0;
  }

  /** The side of the triangle that a random point of the surface lies in, on average. */
  public float grain() {
    return grain;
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
