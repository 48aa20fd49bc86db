/** Sowing, watering, growth and harvest. */
@NullMarked
package hotplate.codebread.rules.plants;

import org.jspecify.annotations.NullMarked;
