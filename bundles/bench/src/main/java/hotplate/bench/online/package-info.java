/** {@code hotplate bench online}, which plays Code Bread with four players over a bad link. */
@NullMarked
package hotplate.bench.online;

import org.jspecify.annotations.NullMarked;
