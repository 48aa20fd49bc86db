package hotplate.api.model;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/**
 * Unpacks a view that has meshopt compression. The library undoes the lossless step. The filters
 * are undone here, since its own round differently from one processor to another.
 */
final class Meshopt {
  private Meshopt() {}

  /** The caller has limited the count times the stride. */
  static ByteBuffer unpack(GltfValue settings, ByteBuffer packed) {
    int count = settings.get("count").count();
    int stride = settings.get("byteStride").count();
    String mode = settings.get("mode").text("");
    String filter = settings.get("filter").text("NONE");
    // The library asserts these, and would end the process.
    boolean indices = stride == 2 || stride == 4;
    boolean allowed =
        switch (mode) {
          case "ATTRIBUTES" -> stride > 0 && stride <= 256 && stride % 4 == 0;
          case "TRIANGLES" -> indices && count % 3 == 0;
          case "INDICES" -> indices;
          default -> false;
        };
    if (!allowed || count == 0 || !packed.hasRemaining()) {
      throw settings.damaged("has a mode, a count and a stride that do not go together");
    }
    ByteBuffer plain = ByteBuffer.allocate(count * stride).order(ByteOrder.LITTLE_ENDIAN);
    try {
      if (!Codec.decode(mode, count, stride, packed, plain)) {
        throw settings.damaged("cannot be unpacked");
      }
    } catch (LinkageError e) {
      throw new GltfException(
          "",
          "the model has meshopt compression, and its decoder could not be loaded (" + e + ")",
          "put lwjgl-meshoptimizer on the class path, or export it without compression");
    }
    if (filter.equals("OCTAHEDRAL") && (stride == 4 || stride == 8)) {
      unfoldOctahedra(plain, stride / 4);
    } else if (filter.equals("QUATERNION") && stride == 8) {
      completeQuaternions(plain);
    } else if (filter.equals("EXPONENTIAL") && stride % 4 == 0) {
      for (int at = 0; at < plain.limit(); at += 4) {
        int bits = plain.getInt(at);
        plain.putFloat(at, Math.scalb((float) (bits << 8 >> 8), bits >> 24));
      }
    } else if (filter.equals("COLOR") && (stride == 4 || stride == 8)) {
      restoreColors(plain, stride / 4);
    } else if (!filter.equals("NONE")) {
      throw settings.get("filter").invalid();
    }
    return plain;
  }

  private static void unfoldOctahedra(ByteBuffer data, int size) {
    int full = (1 << (8 * size - 1)) - 1;
    for (int at = 0; at < data.limit(); at += 4 * size) {
      float x = get(data, at, size);
      float y = get(data, at + size, size);
      float z = get(data, at + 2 * size, size) - Math.abs(x) - Math.abs(y);
      float fold = Math.min(z, 0);
      x += x >= 0 ? fold : -fold;
      y += y >= 0 ? fold : -fold;
      float scale = full / (float) Math.sqrt(x * x + y * y + z * z);
      put(data, at, size, x * scale);
      put(data, at + size, size, y * scale);
      put(data, at + 2 * size, size, z * scale);
    }
  }

  /** Each has its three smallest components, and then their scale with the index of the fourth. */
  private static void completeQuaternions(ByteBuffer data) {
    for (int at = 0; at < data.limit(); at += 8) {
      int last = data.getShort(at + 6);
      float scale = (float) Math.sqrt(0.5) / (last | 3);
      float x = data.getShort(at) * scale;
      float y = data.getShort(at + 2) * scale;
      float z = data.getShort(at + 4) * scale;
      float w = (float) Math.sqrt(Math.max(0, 1 - x * x - y * y - z * z));
      put(data, at + 2 * (last & 3), 2, w * Short.MAX_VALUE);
      put(data, at + 2 * ((last + 1) & 3), 2, x * Short.MAX_VALUE);
      put(data, at + 2 * ((last + 2) & 3), 2, y * Short.MAX_VALUE);
      put(data, at + 2 * ((last + 3) & 3), 2, z * Short.MAX_VALUE);
    }
  }

  /** Each is luma, two chromas, and an alpha whose highest set bit gives the scale of all four. */
  private static void restoreColors(ByteBuffer data, int size) {
    int full = (1 << (8 * size)) - 1;
    for (int at = 0; at < data.limit(); at += 4 * size) {
      int luma = get(data, at, size) & full;
      int orange = get(data, at + size, size);
      int green = get(data, at + 2 * size, size);
      int alpha = get(data, at + 3 * size, size) & full;
      int range = 2 * Integer.highestOneBit(alpha | 1) - 1;
      float scale = (float) full / range;
      put(data, at, size, (luma + orange - green) * scale);
      put(data, at + size, size, (luma + green) * scale);
      put(data, at + 2 * size, size, (luma - orange - green) * scale);
      put(data, at + 3 * size, size, ((alpha << 1 & range) | (alpha & 1)) * scale);
    }
  }

  private static int get(ByteBuffer data, int at, int size) {
    return size == 1 ? data.get(at) : data.getShort(at);
  }

  private static void put(ByteBuffer data, int at, int size, float value) {
    int rounded = (int) (value + Math.copySign(0.5f, value));
    if (size == 1) {
      data.put(at, (byte) rounded);
    } else {
      data.putShort(at, (short) rounded);
    }
  }

  /** Apart, so that the library is loaded only for a model that needs it. */
  private static final class Codec {
    static boolean decode(String mode, int count, int stride, ByteBuffer packed, ByteBuffer plain) {
      ByteBuffer both = MemoryUtil.memAlloc(plain.limit() + packed.remaining());
      try {
        ByteBuffer target = both.slice(0, plain.limit());
        ByteBuffer source = both.slice(plain.limit(), packed.remaining()).put(packed).flip();
        int status =
            switch (mode) {
              case "ATTRIBUTES" ->
                  MeshOptimizer.meshopt_decodeVertexBuffer(target, count, stride, source);
              case "TRIANGLES" ->
                  MeshOptimizer.meshopt_decodeIndexBuffer(target, count, stride, source);
              default -> MeshOptimizer.meshopt_decodeIndexSequence(target, count, stride, source);
            };
        plain.put(0, target, 0, plain.limit());
        return status == 0;
      } finally {
        MemoryUtil.memFree(both);
      }
    }
  }
}
