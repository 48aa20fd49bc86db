/**
 * For authors of solvers. Implement {@link hotplate.api.fluid.solver.SolverProvider} and the
 * numerics of a {@link hotplate.api.fluid.solver.Solver}; this package adds syncs, discs and
 * snapshots, so that they are the same for every provider. Games have no use for it.
 */
@NullMarked
@Version("1.1.0")
package hotplate.api.fluid.solver;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
