/**
 * Smooths what a correction of the predicted game moves. It works on the calls to a scene alone, so
 * a game needs no code for it.
 */
@NullMarked
package hotplate.host.glide;

import org.jspecify.annotations.NullMarked;
