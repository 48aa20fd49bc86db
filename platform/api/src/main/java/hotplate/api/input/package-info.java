/** What a game can be told to do, and what its players did in one tick. */
@NullMarked
@Version("1.1.0")
package hotplate.api.input;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
