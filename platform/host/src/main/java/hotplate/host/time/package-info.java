/** Pausing, seeking, looping and looking into a game's state, whoever asks: console or window. */
@NullMarked
package hotplate.host.time;

import org.jspecify.annotations.NullMarked;
