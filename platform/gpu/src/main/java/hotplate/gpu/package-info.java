/**
 * What outlives a swap of the renderer or the solver: the Vulkan device, and the contracts of the
 * window and its input, which the bundle {@code hotplate.desktop} implements. Games never import
 * this package.
 */
@NullMarked
@Version("1.1.0")
package hotplate.gpu;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
