/** The air in plain Java: the provider, and the solver that drives either model. */
@NullMarked
package hotplate.cpufluid;

import org.jspecify.annotations.NullMarked;
