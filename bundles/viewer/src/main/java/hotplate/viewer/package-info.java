/** The game behind {@code hotplate view}. */
@NullMarked
package hotplate.viewer;

import org.jspecify.annotations.NullMarked;
