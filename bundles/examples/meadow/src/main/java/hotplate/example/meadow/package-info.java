/** A small 2D game: sprites, a nine-slice panel, an orthographic camera and its ray. */
@NullMarked
package hotplate.example.meadow;

import org.jspecify.annotations.NullMarked;
