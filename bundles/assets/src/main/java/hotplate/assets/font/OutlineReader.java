package hotplate.assets.font;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.util.harfbuzz.HarfBuzz.*;

import hotplate.api.asset.Glyph;
import org.lwjgl.util.harfbuzz.hb_draw_cubic_to_func_t;
import org.lwjgl.util.harfbuzz.hb_draw_line_to_func_t;
import org.lwjgl.util.harfbuzz.hb_draw_move_to_func_t;

/**
 * Has HarfBuzz trace glyphs. It closes each contour, and turns quadratic curves into cubic ones.
 * The callbacks pin this bundle's classes until they are freed.
 */
final class OutlineReader implements AutoCloseable {
  private static final float SCALE = (float) Glyph.PIXELS_PER_EM / Face.UNITS_PER_EM;

  private final long functions = hb_draw_funcs_create();
  private Outline outline = new Outline();

  private final hb_draw_move_to_func_t move =
      new hb_draw_move_to_func_t() {
        @Override
        public void invoke(long self, long data, long state, float x, float y, long user) {
          outline.moveTo(x * SCALE, -y * SCALE);
        }
      };

  private final hb_draw_line_to_func_t line =
      new hb_draw_line_to_func_t() {
        @Override
        public void invoke(long self, long data, long state, float x, float y, long user) {
          outline.lineTo(x * SCALE, -y * SCALE);
        }
      };

  private final hb_draw_cubic_to_func_t curve =
      new hb_draw_cubic_to_func_t() {
        @Override
        public void invoke(
            long self,
            long data,
            long state,
            float x1,
            float y1,
            float x2,
            float y2,
            float x3,
            float y3,
            long user) {
          outline.curveTo(
              x1 * SCALE, -y1 * SCALE, x2 * SCALE, -y2 * SCALE, x3 * SCALE, -y3 * SCALE);
        }
      };

  OutlineReader() {
    hb_draw_funcs_set_move_to_func(functions, move, NULL, null);
    hb_draw_funcs_set_line_to_func(functions, line, NULL, null);
    hb_draw_funcs_set_cubic_to_func(functions, curve, NULL, null);
  }

  Outline read(long font, int index) {
    outline = new Outline();
    hb_font_draw_glyph(font, index, functions, NULL);
    return outline;
  }

  @Override
  public void close() {
    hb_draw_funcs_destroy(functions);
    move.free();
    line.free();
    curve.free();
  }
}
