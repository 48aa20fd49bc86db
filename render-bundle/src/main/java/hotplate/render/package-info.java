/** The renderer service, and the screens that it opens. */
@NullMarked
package hotplate.render;

import org.jspecify.annotations.NullMarked;
