/**
 * The steps of a frame on the GPU, each beside its shaders. {@link hotplate.render.pass.Passes}
 * lists them in order.
 */
@NullMarked
package hotplate.render.pass;

import org.jspecify.annotations.NullMarked;
