/**
 * gettext's PO files, and translating with them. For the host, the tools and the test kit; a game
 * needs none of it.
 */
@NullMarked
@Version("1.0.0")
package hotplate.api.words.po;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
