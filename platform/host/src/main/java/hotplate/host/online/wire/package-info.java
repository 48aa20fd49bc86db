/**
 * What a host and its guests say to each other, as bytes. Every reader here takes bad input: it
 * gives a value within the limits, or throws {@link hotplate.host.online.wire.MalformedException}.
 */
@NullMarked
package hotplate.host.online.wire;

import org.jspecify.annotations.NullMarked;
