package hotplate.assets.font;

import static org.lwjgl.util.harfbuzz.HarfBuzz.*;

import hotplate.api.asset.Font.Weight;
import hotplate.api.content.ContentFile;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.lwjgl.system.MemoryUtil;

/**
 * An OpenType file, or the first font of a collection, open in HarfBuzz. HarfBuzz checks each table
 * before it reads it, so damage past the list of tables gives wrong letters and nothing worse. It
 * holds native memory until it is closed.
 */
final class FontFile implements AutoCloseable {
  static final int MAX_BYTES = 64 << 20;

  private static final int HEADER_BYTES = 12;
  private static final int TABLE_ENTRY_BYTES = 16;

  /** Whether it is the platform's own typeface, whose contours never overlap. */
  final boolean platform;

  private final ByteBuffer bytes;
  private final boolean ownsBytes;
  private final long handle;
  private final Map<Weight, Face> faces = new EnumMap<>(Weight.class);
  private boolean closed;

  private FontFile(ByteBuffer bytes, boolean ownsBytes, boolean platform) {
    this.bytes = bytes;
    this.ownsBytes = ownsBytes;
    this.platform = platform;
    long blob = hb_blob_create(bytes, HB_MEMORY_MODE_READONLY, MemoryUtil.NULL, null);
    handle = hb_face_create(blob, 0);
    hb_blob_destroy(blob);
  }

  /** Whether a file's name says that it is a font. */
  static boolean isFont(String path) {
    String name = path.toLowerCase(Locale.ROOT);
    return name.endsWith(".ttf")
        || name.endsWith(".otf")
        || name.endsWith(".ttc")
        || name.endsWith(".otc");
  }

  /** The platform's typeface. */
  static FontFile inter(Weight weight) {
    String style = weight == Weight.BOLD ? "SemiBold" : "Regular";
    return resource("/com/formdev/flatlaf/fonts/inter/Inter-" + style + ".otf", true);
  }

  /** The shipped font for Chinese, Japanese and Korean. */
  static FontFile eastAsian() {
    return resource("NotoSansCJK-Subset.otf", false);
  }

  private static FontFile resource(String name, boolean platform) {
    try (InputStream in = Objects.requireNonNull(FontFile.class.getResourceAsStream(name), name)) {
      return copyOf(in.readAllBytes(), platform);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static FontFile copyOf(byte[] bytes, boolean platform) {
    return new FontFile(MemoryUtil.memAlloc(bytes.length).put(0, bytes), true, platform);
  }

  /** Reads a pack's font; throws {@link ProblemException} if it cannot be drawn with. */
  static FontFile read(ContentFile file) {
    byte[] bytes = file.bytes();
    if (bytes.length > MAX_BYTES) {
      throw refusal(
          file.origin(),
          "this font is larger than " + (MAX_BYTES >> 20) + " MiB",
          "cut it down to the characters that you use");
    }
    checkTables(ByteBuffer.wrap(bytes), file.origin());
    return copyOf(bytes, false).checked(file.origin());
  }

  /** Likewise for a file that is mapped into memory, which it keeps. */
  static FontFile mapped(ByteBuffer bytes, String origin) {
    checkTables(bytes, origin);
    return new FontFile(bytes, false, false).checked(origin);
  }

  private FontFile checked(String origin) {
    long characters = hb_set_create();
    // Listing the characters of each of the system's fonts would take too long.
    if (ownsBytes) {
      hb_face_collect_unicodes(handle, characters);
    }
    boolean blank = ownsBytes && hb_set_is_empty(characters);
    hb_set_destroy(characters);
    if (blank || hb_face_get_glyph_count(handle) == 0) {
      close();
      throw refusal(origin, "this font is damaged: no character can be read", "export it again");
    }
    return this;
  }

  private static void checkTables(ByteBuffer file, String origin) {
    String kind = file.limit() < HEADER_BYTES + Integer.BYTES ? "" : tag(file, 0);
    if (kind.equals("wOFF") || kind.equals("wOF2")) {
      throw refusal(origin, "this is a web font (WOFF)", "use its TTF or OTF file");
    }
    if (!Set.of("\0\1\0\0", "OTTO", "true", "ttcf").contains(kind)) {
      throw refusal(origin, "this is not a TTF or OTF font", "export it again as one");
    }
    long start = kind.equals("ttcf") ? unsigned(file, HEADER_BYTES) : 0;
    require(file, start + HEADER_BYTES, origin);
    int count = file.getChar((int) start + 4);
    require(file, start + HEADER_BYTES + (long) count * TABLE_ENTRY_BYTES, origin);
    Set<String> tables = new HashSet<>();
    for (int i = 0; i < count; i++) {
      int entry = (int) start + HEADER_BYTES + i * TABLE_ENTRY_BYTES;
      require(file, unsigned(file, entry + 8) + unsigned(file, entry + 12), origin);
      tables.add(tag(file, entry));
    }
    if (!tables.contains("glyf") && !tables.contains("CFF ") && !tables.contains("CFF2")) {
      throw refusal(origin, "this font has no outlines", "use one that is not made of bitmaps");
    }
    for (String needed : new String[] {"cmap", "head", "hhea", "hmtx", "maxp"}) {
      if (!tables.contains(needed)) {
        throw refusal(origin, "this font lacks its table '" + needed + "'", "export it again");
      }
    }
  }

  private static void require(ByteBuffer file, long end, String origin) {
    if (end > file.limit()) {
      throw refusal(origin, "this font is cut short or damaged", "copy or export it again");
    }
  }

  private static long unsigned(ByteBuffer file, int at) {
    return Integer.toUnsignedLong(file.getInt(at));
  }

  private static String tag(ByteBuffer file, int at) {
    byte[] letters = new byte[4];
    file.get(at, letters);
    return new String(letters, StandardCharsets.ISO_8859_1);
  }

  private static ProblemException refusal(String origin, String cause, String remedy) {
    return new ProblemException(new Problem(origin, 0, cause, remedy));
  }

  int sizeBytes() {
    return bytes.limit();
  }

  /** This font at a weight. */
  Face face(Weight weight) {
    Face face = faces.get(weight);
    if (face == null) {
      face = new Face(this, weight);
      faces.put(weight, face);
    }
    return face;
  }

  /** The {@code hb_face_t}. */
  long handle() {
    requireOpen();
    return handle;
  }

  void requireOpen() {
    if (closed) {
      throw new IllegalStateException("this font was edited, or its assets service has stopped");
    }
  }

  @Override
  public void close() {
    for (Face face : faces.values()) {
      hb_font_destroy(face.handle());
    }
    hb_face_destroy(handle());
    closed = true;
    if (ownsBytes) {
      MemoryUtil.memFree(bytes);
    }
  }
}
