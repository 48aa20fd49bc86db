package hotplate.launcher;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** What every test of the whole product starts with: an empty folder, and the product in it. */
abstract class WholeProduct {
  /** The manual's example: {@code RDDR} wins it, through slides and flips. */
  static final String[] RED_ON_TOP = {
    "name Red on top",
    "begin map",
    "_...#",
    "..._.",
    ".#...",
    "end map",
    "begin start",
    "0 0",
    "end start",
    "begin finish",
    "4 2 slippery red",
    "end finish"
  };

  static final String WINNING_TAPS =
      "0.1 tap 1 right\n0.2 tap 1 down\n1.2 tap 1 down\n1.3 tap 1 right";

  @TempDir Path folder;
  Hotplate hotplate;
  Jars jars;

  @BeforeEach
  void setUp() {
    hotplate = new Hotplate(folder);
    jars = new Jars(folder);
  }

  /** The facts of a result of qubi: x, y, top, moves and won. */
  static String cube(JsonNode result) {
    return Stream.of("x", "y", "top", "moves", "won")
        .map(key -> result.get("state").get(key).asText())
        .collect(Collectors.joining(" "));
  }

  /** One field of each entry of a result's {@code swaps}. */
  static List<String> swaps(JsonNode result, String field) {
    return result.get("swaps").findValuesAsText(field);
  }

  BufferedImage picture(String name) throws IOException {
    return ImageIO.read(folder.resolve(name).toFile());
  }

  int[] pixels(String name) throws IOException {
    var image = picture(name);
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}
