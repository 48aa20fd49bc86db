package hotplate.assets;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.asset.Image;
import hotplate.api.problem.ProblemException;
import hotplate.testkit.Damage;
import hotplate.testkit.FolderContent;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PicturesTest {
  /**
   * EXIF names the sides of the upright picture that the first row and the first column lie along.
   */
  @ParameterizedTest
  @CsvSource({
    "1, 32, 0, 0",
    "2, 32, 1, 0",
    "3, 32, 1, 1",
    "4, 32, 0, 1",
    "5, 16, 0, 0",
    "6, 16, 1, 0",
    "7, 16, 1, 1",
    "8, 16, 0, 1",
    "9, 32, 0, 0"
  })
  void aJpegIsTurnedUpright(int orientation, int width, int right, int bottom) throws IOException {
    for (ByteOrder order : List.of(ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN)) {
      Image image = Images.decode(jpeg(orientation, order), "a.jpg");
      assertThat(List.of(image.width(), image.height())).containsExactly(width, 48 - width);
      for (int corner = 0; corner < 4; corner++) {
        int pixel = corner / 2 * (image.height() - 1) * width + corner % 2 * (width - 1);
        assertThat((image.rgba().get(4 * pixel) & 0xff) > 128)
            .isEqualTo(corner == 2 * bottom + right);
      }
    }
  }

  @Test
  void exifThatPointsOutsideItselfIsIgnored() throws IOException {
    assertThat(Images.decode(jpeg(6, ByteOrder.BIG_ENDIAN).putInt(16, 9999), "a.jpg").width())
        .isEqualTo(32);
  }

  @Test
  void rowsOfARadianceFileMayBePackedOrPlain() {
    ByteBuffer file =
        ByteBuffer.allocate(200).put("#?RGBE\r\n\r\n-Y 3 +X 8\r\n".getBytes(US_ASCII));
    IntStream.range(0, 16).forEach(pixel -> file.putInt(pixel << 24 | 136));
    file.putInt(0x02020008)
        .put(new byte[] {8, 16, 17, 18, 19, 20, 21, 22, 23, -120, 0, -120, 0, -120, -120})
        .flip();
    float[] reds = new float[72];
    IntStream.range(0, 24).forEach(pixel -> reds[3 * pixel] = pixel);
    assertThat(Panoramas.decode(file, "a.hdr").rgb()).isEqualTo(FloatBuffer.wrap(reds));

    byte[] whole = Arrays.copyOf(file.array(), file.limit());
    int refused = 0;
    for (int seed = 0; seed < 300; seed++) {
      try {
        Panoramas.decode(ByteBuffer.wrap(Damage.to(whole, new Random(seed)).bytes()), "a.hdr");
      } catch (ProblemException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(30, 270);
  }

  @Test
  void aRadianceFileKeepsItsBrightLight() {
    byte[] header = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 2\n".getBytes(US_ASCII);
    ByteBuffer file =
        ByteBuffer.allocate(header.length + 8)
            .put(header)
            .putInt(0x80402088)
            .putInt(0x80808080)
            .flip();
    assertThat(Panoramas.decode(file, "a.hdr").rgb())
        .isEqualTo(FloatBuffer.wrap(new float[] {128, 64, 32, 0.5f, 0.5f, 0.5f}));
  }

  @ParameterizedTest
  @CsvSource({
    "-Y 4000 +X 4000, 0, damaged",
    "-Y 1 +X 9000, 0, 9000 by 1",
    "-Y 2 +X 8, 30, damaged",
    "-Y -1 +X 8, 30, damaged"
  })
  void aBrokenRadianceFileIsNotedAndFailsNoPack(String size, int bytes, String cause) {
    String text =
        "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n" + size + "\n\2\2\0\10" + "\0".repeat(bytes);
    FolderContent content = new FolderContent().put("p:assets/sky.hdr", text);
    assertThat(new AssetChecker().check(content, "p")).isEmpty();
    assertThat(new AssetChecker().notes(content, "p")).singleElement().asString().contains(cause);
  }

  /** 32 by 16 and black, but for a white square where its first row and column meet. */
  private static ByteBuffer jpeg(int orientation, ByteOrder order) throws IOException {
    BufferedImage picture = new BufferedImage(32, 16, BufferedImage.TYPE_INT_RGB);
    IntStream.range(0, 64).forEach(i -> picture.setRGB(i % 8, i / 8, 0xffffff));
    ByteArrayOutputStream plain = new ByteArrayOutputStream();
    ImageIO.write(picture, "jpeg", plain);
    ByteBuffer file =
        ByteBuffer.allocate(plain.size() + 36)
            .putInt(0xFFD8FFE1)
            .putShort((short) 34)
            .put("Exif\0\0".getBytes(US_ASCII));
    file.put((order == ByteOrder.BIG_ENDIAN ? "MM" : "II").getBytes(US_ASCII))
        .order(order)
        .putShort((short) 42)
        .putInt(8);
    file.putShort((short) 1)
        .putShort((short) 0x0112)
        .putShort((short) 3)
        .putInt(1)
        .putShort((short) orientation)
        .put(new byte[6]);
    return file.put(plain.toByteArray(), 2, plain.size() - 2).flip();
  }
}
