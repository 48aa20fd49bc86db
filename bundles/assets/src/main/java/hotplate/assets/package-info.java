/** The asset cache, and the readers of glTF, PNG and the typeface behind it. */
@NullMarked
package hotplate.assets;

import org.jspecify.annotations.NullMarked;
