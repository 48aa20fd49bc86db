/**
 * Reads the TOML files that people write, and collects everything wrong with them by file and line.
 */
@NullMarked
@Version("1.1.0")
package hotplate.api.toml;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
