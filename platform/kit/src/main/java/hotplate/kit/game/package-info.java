/** The part of a game that is the same in most games. */
@NullMarked
@Version("1.0.0")
package hotplate.kit.game;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
