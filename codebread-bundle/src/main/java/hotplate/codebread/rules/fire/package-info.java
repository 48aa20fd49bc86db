/** Fire: how it starts, spreads, harms and goes out. */
@NullMarked
package hotplate.codebread.rules.fire;

import org.jspecify.annotations.NullMarked;
