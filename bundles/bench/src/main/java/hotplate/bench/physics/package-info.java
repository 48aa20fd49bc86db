/** {@code bench physics}: the physics service beside plain ode4j. */
@NullMarked
package hotplate.bench.physics;

import org.jspecify.annotations.NullMarked;
