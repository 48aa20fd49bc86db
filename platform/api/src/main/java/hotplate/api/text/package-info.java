/** Where text may be cut: between characters for a caret, and between lines. */
@NullMarked
@Version("1.0.0")
package hotplate.api.text;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
