/** How a bundle adds to the command line. */
@NullMarked
@Version("1.1.0")
package hotplate.api.command;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
