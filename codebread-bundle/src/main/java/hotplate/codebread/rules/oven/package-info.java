/** Baking. */
@NullMarked
package hotplate.codebread.rules.oven;

import org.jspecify.annotations.NullMarked;
