/** Chance that a snapshot can hold. */
@NullMarked
@Version("1.0.0")
package hotplate.kit.random;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
