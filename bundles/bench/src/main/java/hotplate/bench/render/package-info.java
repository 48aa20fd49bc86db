/** The {@code bench render} command, and the scenes that it times. */
@NullMarked
package hotplate.bench.render;

import org.jspecify.annotations.NullMarked;
