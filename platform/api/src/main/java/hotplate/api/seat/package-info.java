/**
 * The little that a game may want to know of online play. A game that asks none of it is played
 * online all the same.
 */
@Version("1.0.0")
@NullMarked
package hotplate.api.seat;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
