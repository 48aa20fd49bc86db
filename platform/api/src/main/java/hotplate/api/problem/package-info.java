/** How bad outside data is reported: file, line, cause and remedy, never a stack trace. */
@NullMarked
@Version("1.0.0")
package hotplate.api.problem;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
