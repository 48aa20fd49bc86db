/** Doors: their modes, their sliding, and the air that they stop. */
@NullMarked
package hotplate.codebread.rules.doors;

import org.jspecify.annotations.NullMarked;
