/** Control of the platform, for menus, consoles and commands. */
@NullMarked
@Version("1.0.0")
package hotplate.api.host;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
