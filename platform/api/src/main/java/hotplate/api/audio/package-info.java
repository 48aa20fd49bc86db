/** Sounds as values, and how a game has them played. */
@NullMarked
@Version("1.1.0")
package hotplate.api.audio;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
