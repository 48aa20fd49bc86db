package hotplate.assets;

import static org.lwjgl.stb.STBTruetype.STBTT_vline;
import static org.lwjgl.stb.STBTruetype.STBTT_vmove;
import static org.lwjgl.stb.STBTruetype.nstbtt_FreeShape;
import static org.lwjgl.stb.STBTruetype.stbtt_FindGlyphIndex;
import static org.lwjgl.stb.STBTruetype.stbtt_GetCodepointBox;
import static org.lwjgl.stb.STBTruetype.stbtt_GetFontVMetrics;
import static org.lwjgl.stb.STBTruetype.stbtt_GetGlyphHMetrics;
import static org.lwjgl.stb.STBTruetype.stbtt_GetGlyphShape;
import static org.lwjgl.stb.STBTruetype.stbtt_InitFont;
import static org.lwjgl.stb.STBTruetype.stbtt_ScaleForMappingEmToPixels;

import hotplate.api.asset.Font;
import hotplate.api.asset.Glyph;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.stb.STBTTFontinfo;
import org.lwjgl.stb.STBTTVertex;
import org.lwjgl.system.MemoryUtil;

/** One weight of Inter. It holds native memory until the cache that made it closes it. */
final class Typeface implements Font, AutoCloseable {
  private static final int PAGE_SIZE = 256;

  /** Inter's own mark for a missing character is a box with words in it, unreadable when small. */
  private static final int WHITE_SQUARE = 0x25A1;

  private final ByteBuffer file;
  private final STBTTFontinfo info = STBTTFontinfo.calloc();
  private final Kerning kerning;
  private final float emPerUnit;
  private final float ascentEm;
  private final float descentEm;
  private final float capHeightEm;

  /** By code point, in pages, so that a look-up boxes nothing. */
  private final @Nullable Letter[] @Nullable [] pages =
      new Letter[Character.MAX_CODE_POINT / PAGE_SIZE + 1][];

  private boolean closed;

  Typeface(Weight weight) {
    byte[] bytes = read(weight == Weight.BOLD ? "SemiBold" : "Regular");
    file = MemoryUtil.memAlloc(bytes.length).put(0, bytes);
    if (!stbtt_InitFont(info, file)) {
      throw new IllegalStateException("the typeface in the assets bundle is damaged");
    }
    kerning = new Kerning(file.duplicate());
    emPerUnit = stbtt_ScaleForMappingEmToPixels(info, 1);
    int[] above = new int[1];
    int[] below = new int[1];
    stbtt_GetFontVMetrics(info, above, below, null);
    ascentEm = above[0] * emPerUnit;
    descentEm = -below[0] * emPerUnit;
    stbtt_GetCodepointBox(info, 'H', null, null, null, above);
    capHeightEm = above[0] * emPerUnit;
  }

  @Override
  public float ascentEm() {
    return ascentEm;
  }

  @Override
  public float descentEm() {
    return descentEm;
  }

  @Override
  public float capHeightEm() {
    return capHeightEm;
  }

  @Override
  public float advanceEm(int codePoint) {
    return letter(codePoint).advanceEm;
  }

  @Override
  public float kerningEm(int leftCodePoint, int rightCodePoint) {
    return kerning.between(letter(leftCodePoint).index, letter(rightCodePoint).index) * emPerUnit;
  }

  @Override
  public Glyph glyph(int codePoint) {
    Letter letter = letter(codePoint);
    if (letter.glyph == null) {
      letter.glyph = outline(letter.index).toGlyph();
    }
    return letter.glyph;
  }

  @Override
  public void close() {
    closed = true;
    info.free();
    MemoryUtil.memFree(file);
  }

  private Letter letter(int codePoint) {
    if (closed) {
      throw new IllegalStateException("this font's assets service has stopped");
    }
    @Nullable Letter[] page = pages[codePoint / PAGE_SIZE];
    if (page == null) {
      page = new Letter[PAGE_SIZE];
      pages[codePoint / PAGE_SIZE] = page;
    }
    Letter letter = page[codePoint % PAGE_SIZE];
    if (letter == null) {
      int found = stbtt_FindGlyphIndex(info, Character.isISOControl(codePoint) ? ' ' : codePoint);
      int index = found != 0 ? found : stbtt_FindGlyphIndex(info, WHITE_SQUARE);
      int[] advance = new int[1];
      stbtt_GetGlyphHMetrics(info, index, advance, null);
      letter = new Letter(index, advance[0] * emPerUnit);
      page[codePoint % PAGE_SIZE] = letter;
    }
    return letter;
  }

  private Outline outline(int index) {
    Outline outline = new Outline();
    STBTTVertex.Buffer shape = stbtt_GetGlyphShape(info, index);
    if (shape == null) {
      return outline;
    }
    float s = emPerUnit * Glyph.PIXELS_PER_EM;
    for (STBTTVertex v : shape) {
      switch (v.type()) {
        case STBTT_vmove -> outline.moveTo(v.x() * s, -v.y() * s);
        case STBTT_vline -> outline.lineTo(v.x() * s, -v.y() * s);
        default ->
            outline.curveTo(
                v.cx() * s, -v.cy() * s, v.cx1() * s, -v.cy1() * s, v.x() * s, -v.y() * s);
      }
    }
    // The checked call refuses the empty shape of a space.
    nstbtt_FreeShape(info.address(), shape.address0());
    return outline;
  }

  private static byte[] read(String style) {
    String name = "/com/formdev/flatlaf/fonts/inter/Inter-" + style + ".otf";
    try (InputStream in = Objects.requireNonNull(Typeface.class.getResourceAsStream(name), name)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static final class Letter {
    final int index;
    final float advanceEm;
    @Nullable Glyph glyph;

    Letter(int index, float advanceEm) {
      this.index = index;
      this.advanceEm = advanceEm;
    }
  }
}
