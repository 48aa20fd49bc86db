/** The scheduler: a queue of starts, ends and actions, and a flat list of what is running. */
@NullMarked
package hotplate.scheduler;

import org.jspecify.annotations.NullMarked;
