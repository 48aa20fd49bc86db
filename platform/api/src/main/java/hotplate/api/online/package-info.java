/**
 * Hosting and joining, for a menu. A session is one game that several machines play together: one
 * hosts it, and the others are its guests.
 */
@Version("1.0.0")
@NullMarked
package hotplate.api.online;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
