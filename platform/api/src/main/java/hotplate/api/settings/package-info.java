/** The player's settings and bindings, which apply at once and are kept in one file. */
@NullMarked
@Version("1.1.0")
package hotplate.api.settings;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
