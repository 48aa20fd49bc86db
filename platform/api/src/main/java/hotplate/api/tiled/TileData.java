package hotplate.api.tiled;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the tiles' numbers of a layer or of one of its chunks. */
final class TileData {
  private TileData() {}

  /** {@code format} is the element that names the compression. */
  static int[] read(Element holder, Element format, int count) {
    Element data = holder.child("data").orElse(holder);
    boolean base64 =
        holder.attributes.containsKey("data")
            || format.string("encoding", "").equalsIgnoreCase("base64");
    int[] numbers =
        base64
            ? packed(holder.string("data", data.text.toString()), format, count)
            : data.children.isEmpty()
                ? listed(data, count)
                : data.all("tile").stream()
                    .mapToInt(tile -> (int) tile.whole("gid", 0, 0, 0xffffffffL))
                    .toArray();
    if (numbers.length != count) {
      throw data.problem(
          "this has "
              + (numbers.length > count ? "more" : "fewer")
              + " tiles than its width and height say",
          "save it again from Tiled");
    }
    return numbers;
  }

  private static int[] listed(Element data, int count) {
    var words = new StringTokenizer(data.text.toString(), ", \t\r\n");
    int[] numbers = new int[Math.min(words.countTokens(), count + 1)];
    for (int at = 0; at < numbers.length; at++) {
      String word = words.nextToken();
      try {
        numbers[at] = Integer.parseUnsignedInt(word);
      } catch (NumberFormatException e) {
        throw data.problem("\"" + word + "\" is no tile's number", "save it again from Tiled");
      }
    }
    return numbers;
  }

  private static int[] packed(String base64, Element format, int count) {
    String compression = format.string("compression", "").toLowerCase(Locale.ROOT);
    if (!List.of("", "zlib", "gzip").contains(compression)) {
      throw format.problem(
          "tiles compressed with " + compression + " cannot be read",
          "in Map Properties, choose CSV, zlib or gzip as the Tile Layer Format");
    }
    try {
      InputStream raw =
          new ByteArrayInputStream(Base64.getDecoder().decode(base64.replaceAll("\\s+", "")));
      try (InputStream in =
          switch (compression) {
            case "zlib" -> new InflaterInputStream(raw);
            case "gzip" -> new GZIPInputStream(raw);
            default -> raw;
          }) {
        byte[] bytes = in.readNBytes((count + 1) * Integer.BYTES);
        int[] numbers = new int[bytes.length / Integer.BYTES];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(numbers);
        return numbers;
      }
    } catch (IOException | IllegalArgumentException e) {
      throw format.problem(
          "these tiles are damaged (" + e.getMessage() + ")", "save it again from Tiled");
    }
  }
}
