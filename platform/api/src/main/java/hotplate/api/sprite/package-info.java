/** Parts of images, for a canvas or the world: sprites and nine-slice panels. */
@NullMarked
@Version("1.0.0")
package hotplate.api.sprite;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
