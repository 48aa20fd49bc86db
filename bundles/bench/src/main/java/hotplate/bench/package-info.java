/**
 * The benchmarks, each in a package of its own. They reach the renderer, the solvers and the games
 * through services, which they look up only while they run.
 */
@NullMarked
package hotplate.bench;

import org.jspecify.annotations.NullMarked;
