/**
 * gettext's PO files, and translating with them. For the host, the tools and the test kit.
 * Internal: it may change in any release.
 */
@NullMarked
@Version("1.0.0")
package hotplate.api.words.po;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
