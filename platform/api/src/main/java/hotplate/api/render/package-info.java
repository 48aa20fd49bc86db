/** The service that turns scenes into pictures. The host calls it; games never do. */
@NullMarked
@Version("1.1.0")
package hotplate.api.render;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
