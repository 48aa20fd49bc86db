package hotplate.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Small model and picture files, made in code. */
public final class TestModels {
  private TestModels() {}

  /** A PNG of one colour, {@code 0xRRGGBBAA}. */
  public static byte[] png(int width, int height, int rgba) {
    ByteArrayOutputStream pixels = new ByteArrayOutputStream();
    ByteBuffer row = ByteBuffer.allocate(1 + 4 * width).put((byte) 0);
    while (row.hasRemaining()) {
      row.putInt(rgba);
    }
    try (DeflaterOutputStream packed = new DeflaterOutputStream(pixels)) {
      for (int y = 0; y < height; y++) {
        packed.write(row.array());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    ByteBuffer file = ByteBuffer.allocate(57 + pixels.size()).putLong(0x89504E470D0A1A0AL);
    chunk(
        file,
        "IHDR",
        ByteBuffer.allocate(13).putInt(width).putInt(height).putShort((short) 0x0806).array());
    chunk(file, "IDAT", pixels.toByteArray());
    chunk(file, "IEND", new byte[0]);
    return file.array();
  }

  /**
   * A glTF file with one triangle that faces +z: (0, 0, 0), ({@code size}, 0, 0), (0, {@code size},
   * 0).
   *
   * @param textureUri the picture that it refers to, or empty for none
   */
  public static String triangle(float size, String textureUri) {
    ByteBuffer data = ByteBuffer.allocate(36).order(ByteOrder.LITTLE_ENDIAN);
    data.putFloat(12, size).putFloat(28, size);
    String material =
        textureUri.isEmpty()
            ? "\"materials\": [{}]"
            : """
              "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
              "textures": [{"source": 0}], "images": [{"uri": "%s"}]
              """
                .formatted(textureUri);
    return """
    {"asset": {"version": "2.0"},
     "scenes": [{"nodes": [0]}],
     "nodes": [{"mesh": 0}],
     "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
     "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
     "bufferViews": [{"buffer": 0, "byteLength": 36}],
     "buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,%s"}],
     %s}
    """
        .formatted(Base64.getEncoder().encodeToString(data.array()), material);
  }

  private static void chunk(ByteBuffer file, String type, byte[] data) {
    CRC32 checksum = new CRC32();
    checksum.update(type.getBytes(UTF_8));
    checksum.update(data);
    file.putInt(data.length).put(type.getBytes(UTF_8)).put(data).putInt((int) checksum.getValue());
  }
}
