/** How another bundle adds a system to Code Bread. The game exports no other package. */
@NullMarked
@Version("1.0.0")
package hotplate.codebread.extension;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
