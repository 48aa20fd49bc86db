/** The demo and the benchmark of swaps, which both play each game's showcase. */
@NullMarked
package hotplate.bench.swap;

import org.jspecify.annotations.NullMarked;
