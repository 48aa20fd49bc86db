/** The {@code hotplate pack} commands, and the projects that {@code pack new} writes. */
@NullMarked
package hotplate.packs.command;

import org.jspecify.annotations.NullMarked;
