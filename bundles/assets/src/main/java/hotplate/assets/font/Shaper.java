package hotplate.assets.font;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.harfbuzz.HarfBuzz.*;

import hotplate.api.asset.ShapedText;
import hotplate.api.text.Breaks;
import hotplate.assets.font.Runs.Run;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.harfbuzz.hb_feature_t;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/**
 * Sets one line with HarfBuzz, run after run from the left. A cluster is the characters that share
 * glyphs, such as those of a ligature.
 */
final class Shaper {
  private final OutlineReader outlines;
  private final List<ShapedText.Placed> glyphs = new ArrayList<>();

  /** By a cluster's first {@code char}: the edge at which it is begun, and the other; else NaN. */
  private final float[] leading;

  private final float[] trailing;
  private float pen;

  private Shaper(int length, OutlineReader outlines) {
    this.outlines = outlines;
    leading = new float[length];
    trailing = new float[length];
    Arrays.fill(leading, Float.NaN);
  }

  /**
   * Sets a line.
   *
   * @param language a BCP 47 tag, which chooses among a font's regional forms
   */
  static ShapedText shape(String text, Runs.Faces faces, String language, OutlineReader outlines) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      boolean endsLine = chars[i] == 0x2028 || chars[i] == 0x2029;
      chars[i] = endsLine || Character.isISOControl(chars[i]) ? ' ' : chars[i];
    }
    int[] starts = Breaks.characters(text);
    List<Run> runs = Runs.fromLeft(chars, starts, faces);
    long tag = hb_language_from_string(hasKana(chars) ? "ja" : language);
    var shaper = new Shaper(chars.length, outlines);
    long buffer = hb_buffer_create();
    ByteBuffer utf16 = MemoryUtil.memAlloc(Character.BYTES * chars.length + 1);
    try {
      utf16.limit(Character.BYTES * chars.length).asCharBuffer().put(chars);
      for (Run run : runs) {
        shape(run, utf16, tag, buffer);
        shaper.place(run, buffer);
      }
    } finally {
      MemoryUtil.memFree(utf16);
      hb_buffer_destroy(buffer);
    }
    return new ShapedText(shaper.glyphs, shaper.pen, shaper.carets(starts));
  }

  private static boolean hasKana(char[] chars) {
    for (char each : chars) {
      if (each >= 'ぁ' && each <= 'ヺ') {
        return true;
      }
    }
    return false;
  }

  private static void shape(Run run, ByteBuffer utf16, long language, long buffer) {
    hb_buffer_clear_contents(buffer);
    if (run.missing()) {
      hb_buffer_set_content_type(buffer, HB_BUFFER_CONTENT_TYPE_UNICODE);
      hb_buffer_add(buffer, Runs.BOX, run.start());
    } else {
      hb_buffer_add_utf16(buffer, utf16, run.start(), run.end() - run.start());
    }
    hb_buffer_set_direction(buffer, run.rightToLeft() ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_language(buffer, language);
    hb_buffer_guess_segment_properties(buffer);
    try (MemoryStack stack = stackPush()) {
      // Inter would turn "->" into an arrow and "3x4" into a product, in a path or a command too.
      var plain = hb_feature_t.calloc(1, stack).tag(HB_TAG('c', 'a', 'l', 't')).end(-1);
      hb_shape(run.face().handle(), buffer, run.face().file.platform ? plain : null);
    }
  }

  private void place(Run run, long buffer) {
    hb_glyph_info_t.Buffer infos = hb_buffer_get_glyph_infos(buffer);
    hb_glyph_position_t.Buffer positions = hb_buffer_get_glyph_positions(buffer);
    if (infos == null || positions == null) {
      return;
    }
    for (int i = 0; i < infos.limit(); i++) {
      int index = infos.position(i).codepoint();
      int cluster = infos.cluster();
      float left = pen;
      // Glyph 0 stands for an accent that no font has; its letter is shown without it.
      if (index != 0) {
        float x = pen + em(positions.position(i).x_offset());
        glyphs.add(
            new ShapedText.Placed(
                run.face().picture(index, outlines), x, -em(positions.y_offset())));
        pen += em(positions.x_advance());
      }
      boolean first = Float.isNaN(leading[cluster]);
      if (run.rightToLeft()) {
        trailing[cluster] = first ? left : trailing[cluster];
        leading[cluster] = pen;
      } else {
        leading[cluster] = first ? left : leading[cluster];
        trailing[cluster] = pen;
      }
    }
  }

  private static float em(int units) {
    return (float) units / Face.UNITS_PER_EM;
  }

  /** The characters of a cluster share its width evenly. */
  private float[] carets(int[] starts) {
    float[] carets = new float[leading.length + 1];
    int last = starts.length - 1;
    float end = 0;
    for (int first = 0; first < last; ) {
      int next = first + 1;
      while (next < last && Float.isNaN(leading[starts[next]])) {
        next++;
      }
      boolean placed = !Float.isNaN(leading[starts[first]]);
      float from = placed ? leading[starts[first]] : end;
      end = placed ? trailing[starts[first]] : end;
      for (int i = first; i < next; i++) {
        float caret = from + (end - from) * (i - first) / (next - first);
        Arrays.fill(carets, starts[i], starts[i + 1], caret);
      }
      first = next;
    }
    carets[leading.length] = end;
    return carets;
  }
}
