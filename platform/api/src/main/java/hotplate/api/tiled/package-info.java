/** Maps made with the Tiled editor, read from a pack as XML or JSON. */
@NullMarked
@Version("1.0.0")
package hotplate.api.tiled;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
