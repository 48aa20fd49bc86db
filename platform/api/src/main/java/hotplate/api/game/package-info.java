/** What a game is to the platform: something that is ticked, described and snapshotted. */
@NullMarked
@Version("1.1.0")
package hotplate.api.game;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
