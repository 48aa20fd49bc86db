/** The pause menu, which the host shows over any game. */
@NullMarked
package hotplate.pause;

import org.jspecify.annotations.NullMarked;
