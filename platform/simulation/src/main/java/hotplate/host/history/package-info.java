/** A game's past, from which any of its recent ticks can be had again. */
@NullMarked
package hotplate.host.history;

import org.jspecify.annotations.NullMarked;
