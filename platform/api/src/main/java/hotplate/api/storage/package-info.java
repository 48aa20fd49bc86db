/** Where a user's files live, and how they are written so that a power cut loses nothing. */
@NullMarked
@Version("1.0.0")
package hotplate.api.storage;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
