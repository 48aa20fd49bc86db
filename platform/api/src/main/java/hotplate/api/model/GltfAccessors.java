package hotplate.api.model;

import java.nio.ByteBuffer;

/** Reads a glTF file's arrays of numbers, however they are stored. */
final class GltfAccessors {
  private static final int BYTE = 5120;
  private static final int UNSIGNED_BYTE = 5121;
  private static final int SHORT = 5122;
  private static final int UNSIGNED_SHORT = 5123;
  private static final int INT = 5124;
  private static final int UNSIGNED_INT = 5125;
  private static final int FLOAT = 5126;

  private final GltfValue all;
  private final GltfBuffers buffers;

  GltfAccessors(GltfDocument document, GltfBuffers buffers) {
    this.buffers = buffers;
    all = document.root.get("accessors");
    long numbers = 0;
    for (GltfValue accessor : all.items()) {
      numbers += (long) accessor.get("count").count() * components(accessor);
      GltfLimits.require(numbers, GltfLimits.NUMBERS, "numbers");
    }
  }

  /** How many elements the accessor that a number names has. */
  int count(GltfValue reference) {
    return reference.itemOf(all).get("count").count();
  }

  /**
   * Exactly {@code count} elements, each of {@code width} finite numbers. A number that the file's
   * elements are too short for, such as a colour's alpha, is 1.
   */
  float[] floats(GltfValue reference, int count, int width) {
    GltfValue accessor = reference.itemOf(all);
    if (count(reference) != count) {
      throw reference.damaged("has " + count(reference) + " values where " + count + " are needed");
    }
    int type = accessor.get("componentType").count();
    int stored = components(accessor);
    int[] raw = raw(accessor);
    boolean normalized = accessor.get("normalized").isTrue();
    float full =
        switch (type) {
          case BYTE -> Byte.MAX_VALUE;
          case UNSIGNED_BYTE -> 255;
          case SHORT -> Short.MAX_VALUE;
          default -> 65_535;
        };
    float[] values = new float[count * width];
    for (int element = 0, at = 0; element < count; element++) {
      for (int i = 0; i < width; i++) {
        float value = 1;
        if (i < stored) {
          int bits = raw[element * stored + i];
          value =
              type == FLOAT
                  ? Float.intBitsToFloat(bits)
                  : normalized ? Math.max(-1, bits / full) : (float) bits;
        }
        if (!Float.isFinite(value)) {
          throw accessor.damaged("holds " + value);
        }
        values[at++] = value;
      }
    }
    return values;
  }

  /** A list of whole numbers. */
  int[] integers(GltfValue reference) {
    GltfValue accessor = reference.itemOf(all);
    if (accessor.get("componentType").count() == FLOAT || components(accessor) != 1) {
      throw accessor.damaged("is not a list of whole numbers");
    }
    return raw(accessor);
  }

  /** Each number, or for floats its bits. */
  private int[] raw(GltfValue accessor) {
    int count = accessor.get("count").count();
    int width = components(accessor);
    GltfValue type = accessor.get("componentType");
    int[] values =
        accessor.get("bufferView").isPresent()
            ? read(accessor, type, count, width, true)
            : new int[count * width];
    GltfValue sparse = accessor.get("sparse");
    if (sparse.isPresent()) {
      int changes = sparse.get("count").count();
      if (changes > count) {
        throw sparse.get("count").invalid();
      }
      GltfValue indices = sparse.get("indices");
      int[] places = read(indices, indices.get("componentType"), changes, 1, false);
      int[] changed = read(sparse.get("values"), type, changes, width, false);
      for (int i = 0; i < changes; i++) {
        if (places[i] < 0 || places[i] >= count) {
          throw indices.damaged("names an element that is not there");
        }
        System.arraycopy(changed, i * width, values, places[i] * width, width);
      }
    }
    return values;
  }

  private int[] read(
      GltfValue source, GltfValue componentType, int count, int width, boolean strided) {
    int type = componentType.count();
    int size =
        switch (type) {
          case BYTE, UNSIGNED_BYTE -> 1;
          case SHORT, UNSIGNED_SHORT -> 2;
          case INT, UNSIGNED_INT, FLOAT -> 4;
          default -> throw componentType.invalid();
        };
    ByteBuffer bytes = buffers.view(source.get("bufferView"));
    int offset = source.get("byteOffset").count(0);
    int stride = Math.max(width * size, strided ? buffers.stride(source.get("bufferView")) : 0);
    if (count > 0 && offset + (count - 1L) * stride + (long) width * size > bytes.limit()) {
      throw source.damaged("reaches past the end of its data");
    }
    int[] values = new int[count * width];
    for (int element = 0, to = 0; element < count; element++) {
      for (int i = 0, at = offset + element * stride; i < width; i++, at += size) {
        values[to++] =
            switch (type) {
              case BYTE -> bytes.get(at);
              case UNSIGNED_BYTE -> bytes.get(at) & 0xff;
              case SHORT -> bytes.getShort(at);
              case UNSIGNED_SHORT -> bytes.getShort(at) & 0xffff;
              default -> bytes.getInt(at);
            };
      }
    }
    return values;
  }

  private static int components(GltfValue accessor) {
    return switch (accessor.get("type").text("")) {
      case "SCALAR" -> 1;
      case "VEC2" -> 2;
      case "VEC3" -> 3;
      case "VEC4", "MAT2" -> 4;
      case "MAT3" -> 9;
      case "MAT4" -> 16;
      default -> throw accessor.get("type").invalid();
    };
  }
}
