/**
 * What the host asks of the packs' bundle in an online session. Internal: it may change in any
 * release.
 */
@NullMarked
@Version("1.0.0")
package hotplate.api.pack.transfer;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
