/** Finding packs and bundles in indexes, and installing them, for menus. */
@Version("1.0.0")
@NullMarked
package hotplate.api.index;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
