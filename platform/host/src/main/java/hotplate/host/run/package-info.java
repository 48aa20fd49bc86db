/**
 * The running game: its history, its effects, and what happens when it is swapped, throws or must
 * wait. All on the frame thread, unless a class says otherwise.
 */
@NullMarked
package hotplate.host.run;

import org.jspecify.annotations.NullMarked;
