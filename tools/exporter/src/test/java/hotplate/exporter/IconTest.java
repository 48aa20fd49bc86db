package hotplate.exporter;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class IconTest {
  private static final int RED = 0xffff0000;

  private static byte[] red(int width, int height) throws IOException {
    var picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    int[] pixels = new int[width * height];
    Arrays.fill(pixels, RED);
    picture.setRGB(0, 0, width, height, pixels, 0, width);
    var file = new ByteArrayOutputStream();
    ImageIO.write(picture, "png", file);
    return file.toByteArray();
  }

  private static BufferedImage decode(byte[] file, int offset, int length) throws IOException {
    return ImageIO.read(new ByteArrayInputStream(file, offset, length));
  }

  @Test
  void aWidePictureIsCentredAndNotStretched() throws IOException {
    byte[] png = Icon.read("wide.png", red(64, 16)).png(32);
    BufferedImage icon = decode(png, 0, png.length);
    assertThat(icon.getRGB(1, 16)).isEqualTo(RED);
    assertThat(List.of(icon.getRGB(16, 4) >>> 24, icon.getRGB(16, 27) >>> 24)).containsOnly(0);
  }

  @Test
  void eachSystemsFileHoldsPicturesOfTheSizesThatItStates() throws IOException {
    Icon icon = Icon.read("red.png", red(8, 8));
    ByteBuffer ico = ByteBuffer.wrap(icon.ico()).order(ByteOrder.LITTLE_ENDIAN);
    var found = new ArrayList<String>();
    for (int at = 6; at < 6 + 16 * ico.getShort(4); at += 16) {
      BufferedImage picture = decode(ico.array(), ico.getInt(at + 12), ico.getInt(at + 8));
      found.add(ico.get(at) + "=" + picture.getWidth());
    }
    ByteBuffer icns = ByteBuffer.wrap(icon.icns());
    assertThat(icns.getInt(4)).isEqualTo(icns.capacity());
    for (int at = 8; at < icns.capacity(); at += icns.getInt(at + 4)) {
      BufferedImage picture = decode(icns.array(), at + 8, icns.getInt(at + 4) - 8);
      found.add(new String(icns.array(), at, 4, US_ASCII) + "=" + picture.getWidth());
    }
    assertThat(found)
        .containsExactly("16=16", "32=32", "48=48", "0=256", "ic07=128", "ic08=256", "ic09=512");
  }

  @Test
  void whatIsNoPictureOrTooLargeIsRefusedByName() throws IOException {
    for (byte[] file : List.of(new byte[0], Arrays.copyOf(red(8, 8), 50), red(4097, 1))) {
      assertThatThrownBy(() -> Icon.read("mine.png", file))
          .hasMessageContainingAll("mine.png", "PNG", "4096");
    }
  }

  @Test
  void patternsDifferFromGameToGame() {
    assertThat(Icon.patternOf("coins").png(16)).isNotEqualTo(Icon.patternOf("arena").png(16));
  }
}
