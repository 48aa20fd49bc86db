/** What the solver asks of a model, and what both models share. */
@NullMarked
package hotplate.cpufluid.flow;

import org.jspecify.annotations.NullMarked;
