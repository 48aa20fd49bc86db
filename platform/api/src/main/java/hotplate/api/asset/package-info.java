/** Meshes, models, images and glyphs as immutable values, and the cache that loads them by id. */
@NullMarked
@Version("1.1.0")
package hotplate.api.asset;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
