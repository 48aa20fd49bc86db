/**
 * Text that each player reads in their own language. Rules make a {@link hotplate.api.words.Text},
 * and drawing translates it.
 */
@NullMarked
@Version("1.0.0")
package hotplate.api.words;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
