/** Meteors, the holes that they make, and the tank that makes up for them. */
@NullMarked
package hotplate.codebread.rules.breaches;

import org.jspecify.annotations.NullMarked;
