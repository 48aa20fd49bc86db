/**
 * What other bundles may add to qubi: kinds of tile, and levels made in code. This is the only
 * package that qubi exports.
 */
@NullMarked
@Version("1.1.0")
package hotplate.qubi.tiles;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
