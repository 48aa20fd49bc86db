/**
 * The transport of online play: encrypted connections, the ways to reach a host, and invites. It
 * knows nothing of games or sessions. Only the host bundle imports it, and it is no public API.
 */
@NullMarked
@Version("1.0.0")
package hotplate.net;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
