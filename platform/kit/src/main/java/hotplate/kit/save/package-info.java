/** Helpers for what a game keeps: its state in a snapshot, and the player's progress in a file. */
@NullMarked
@Version("1.0.0")
package hotplate.kit.save;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
