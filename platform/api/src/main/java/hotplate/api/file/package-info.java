/**
 * Plumbing for files that other programs also touch: noticing changes, and replacing safely.
 * Internal: it may change in any release.
 */
@NullMarked
@Version("1.0.0")
package hotplate.api.file;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
