/**
 * What a game says to have a frame drawn. Lengths are metres, y is up, and the axes are
 * right-handed.
 */
@NullMarked
@Version("1.1.0")
package hotplate.api.scene;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
