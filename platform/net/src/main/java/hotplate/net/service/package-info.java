/** Registers the network service. This is all that runs at start-up, and it uses no library. */
@NullMarked
package hotplate.net.service;

import org.jspecify.annotations.NullMarked;
