/** The command line: the host's own commands, and the way to those that bundles add. */
@NullMarked
package hotplate.host.cli;

import org.jspecify.annotations.NullMarked;
