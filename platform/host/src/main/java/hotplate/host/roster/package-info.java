/** What the host draws over a game that is played online: who is in it, and what they signal. */
@NullMarked
package hotplate.host.roster;

import org.jspecify.annotations.NullMarked;
