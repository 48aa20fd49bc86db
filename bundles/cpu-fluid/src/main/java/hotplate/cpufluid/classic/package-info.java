/** The classic model, which works in the grid itself. */
@NullMarked
package hotplate.cpufluid.classic;

import org.jspecify.annotations.NullMarked;
