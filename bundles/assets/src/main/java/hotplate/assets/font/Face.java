package hotplate.assets.font;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.harfbuzz.HarfBuzz.*;

import hotplate.api.asset.Font.Weight;
import hotplate.api.asset.Glyph;
import java.nio.IntBuffer;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.harfbuzz.hb_font_extents_t;
import org.lwjgl.util.harfbuzz.hb_glyph_extents_t;

/** One font file at one weight. Its file owns it. */
final class Face {
  /** HarfBuzz gives every length of every face in these. */
  static final int UNITS_PER_EM = 1 << 14;

  private static final float USUAL_CAP_HEIGHT_EM = 0.72f;
  private static final float THICKENING_EM = 0.025f;
  private static final int LIGHTEST_BOLD = 550;
  private static final int WEIGHT_AXIS = HB_TAG('w', 'g', 'h', 't');

  final FontFile file;

  private final long handle;
  private final Map<Integer, Picture> pictures = new HashMap<>();

  Face(FontFile file, Weight weight) {
    this.file = file;
    handle = hb_font_create(file.handle());
    hb_font_set_scale(handle, UNITS_PER_EM, UNITS_PER_EM);
    if (!file.platform) {
      hb_font_set_variation(handle, WEIGHT_AXIS, weight == Weight.BOLD ? 700 : 400);
      if (weight == Weight.BOLD && hb_style_get_value(handle, WEIGHT_AXIS) < LIGHTEST_BOLD) {
        hb_font_set_synthetic_bold(handle, THICKENING_EM, THICKENING_EM, true);
      }
    }
  }

  /** The {@code hb_font_t}. */
  long handle() {
    file.requireOpen();
    return handle;
  }

  /** The number of a character's glyph, or 0 if it has none. */
  int index(int codePoint) {
    try (MemoryStack stack = stackPush()) {
      IntBuffer index = stack.mallocInt(1);
      return hb_font_get_nominal_glyph(handle(), codePoint, index) ? index.get(0) : 0;
    }
  }

  /** Whether it can show a letter with its accents, which HarfBuzz composes or takes apart. */
  boolean shows(String character) {
    return hasAll(character)
        || hasAll(Normalizer.normalize(character, Normalizer.Form.NFC))
        || hasAll(Normalizer.normalize(character, Normalizer.Form.NFD));
  }

  private boolean hasAll(String text) {
    for (int at = 0; at < text.length(); ) {
      int codePoint = text.codePointAt(at);
      if (index(codePoint) == 0 && !isInvisible(codePoint)) {
        return false;
      }
      at += Character.charCount(codePoint);
    }
    return true;
  }

  /** Joiners, marks of direction and variation selectors steer shaping, and need no glyph. */
  static boolean isInvisible(int codePoint) {
    return Character.getType(codePoint) == Character.FORMAT
        || (codePoint >= 0xfe00 && codePoint <= 0xfe0f)
        || (codePoint >= 0xe0100 && codePoint <= 0xe01ef);
  }

  /** From the baseline up to the top of a line, or down to its bottom. */
  float extentEm(boolean above) {
    try (MemoryStack stack = stackPush()) {
      var extents = hb_font_extents_t.calloc(stack);
      hb_font_get_h_extents(handle(), extents);
      return Math.abs((float) (above ? extents.ascender() : extents.descender()) / UNITS_PER_EM);
    }
  }

  float capHeightEm() {
    try (MemoryStack stack = stackPush()) {
      var extents = hb_glyph_extents_t.calloc(stack);
      int index = index('H');
      hb_font_get_glyph_extents(handle(), index, extents);
      float height = (float) extents.y_bearing() / UNITS_PER_EM;
      return index != 0 && height > 0.2f && height < 2 ? height : USUAL_CAP_HEIGHT_EM;
    }
  }

  /** A glyph's picture, which is made on first use and then kept. */
  Supplier<Glyph> picture(int index, OutlineReader outlines) {
    Picture picture = pictures.get(index);
    if (picture == null) {
      picture = new Picture(index, outlines);
      pictures.put(index, picture);
    }
    return picture;
  }

  private final class Picture implements Supplier<Glyph> {
    private final int index;
    private final OutlineReader outlines;
    private @Nullable Glyph glyph;

    Picture(int index, OutlineReader outlines) {
      this.index = index;
      this.outlines = outlines;
    }

    @Override
    public Glyph get() {
      if (glyph == null) {
        glyph = outlines.read(handle(), index).toGlyph(!file.platform);
      }
      return glyph;
    }
  }
}
