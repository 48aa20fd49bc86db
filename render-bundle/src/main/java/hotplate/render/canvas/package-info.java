/** Turns calls on a canvas into triangles for canvas.vert and canvas.frag. */
@NullMarked
package hotplate.render.canvas;

import org.jspecify.annotations.NullMarked;
