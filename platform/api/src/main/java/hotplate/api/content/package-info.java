/** The files of every pack, the games' own included, and each game's check of its kind of file. */
@NullMarked
@Version("1.1.0")
package hotplate.api.content;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
