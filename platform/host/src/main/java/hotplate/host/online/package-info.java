/**
 * Online play. A session is a replay, streamed while it is made: the host orders everyone's input
 * into tick records, and each guest plays them. All on the frame thread, by a clock and over
 * connections that are handed in. docs/network.md has the design.
 */
@NullMarked
package hotplate.host.online;

import org.jspecify.annotations.NullMarked;
