/** Fits a ship out for a shift, and brings the crew aboard. */
@NullMarked
package hotplate.codebread.rules.ship;

import org.jspecify.annotations.NullMarked;
