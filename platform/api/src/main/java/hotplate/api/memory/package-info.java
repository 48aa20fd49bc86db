/** Pools whose entries never move, reached through handles that know when they are stale. */
@NullMarked
@Version("1.0.0")
package hotplate.api.memory;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
