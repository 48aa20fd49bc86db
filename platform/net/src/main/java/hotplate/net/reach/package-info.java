/** How guests find and reach a port: this machine's addresses, multicast DNS and the router. */
@NullMarked
package hotplate.net.reach;

import org.jspecify.annotations.NullMarked;
