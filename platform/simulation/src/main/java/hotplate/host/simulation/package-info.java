/**
 * A game as a function of its state and its input. Nothing here knows a bundle, a screen or a disk:
 * what a tick may read is handed in, and what it wants done comes out as a list of effects.
 */
@NullMarked
package hotplate.host.simulation;

import org.jspecify.annotations.NullMarked;
