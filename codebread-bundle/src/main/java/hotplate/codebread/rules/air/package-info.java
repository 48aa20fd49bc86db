/** All that passes between the rules and the simulated air. */
@NullMarked
package hotplate.codebread.rules.air;

import org.jspecify.annotations.NullMarked;
