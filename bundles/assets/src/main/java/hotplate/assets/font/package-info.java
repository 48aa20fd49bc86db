/** Finds a font for each character, shapes lines with HarfBuzz, and makes glyphs' pictures. */
@NullMarked
package hotplate.assets.font;

import org.jspecify.annotations.NullMarked;
