/** The {@code bench render} command, and the scenes that it times. */
@NullMarked
package hotplate.render.bench;

import org.jspecify.annotations.NullMarked;
