/** {@code bench history}: what recording costs, and how long a seek takes. */
@NullMarked
package hotplate.bench.history;

import org.jspecify.annotations.NullMarked;
