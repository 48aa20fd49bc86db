/**
 * The menu that Hotplate shows over a game. It belongs to one machine, and is no part of the game's
 * state.
 */
@NullMarked
@Version("1.0.0")
package hotplate.api.pause;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
