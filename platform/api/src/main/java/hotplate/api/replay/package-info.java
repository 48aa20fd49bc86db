/** The replays that a player has, for menus. */
@Version("1.0.0")
@NullMarked
package hotplate.api.replay;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
