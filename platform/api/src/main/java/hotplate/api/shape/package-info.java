/** Low-poly meshes built in code, from primitives that are moved, coloured and joined. */
@NullMarked
@Version("1.1.0")
package hotplate.api.shape;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
