/**
 * What turns a game's endless loop, its call of {@code System.exit} and its full heap into failures
 * that the host can catch and name.
 */
@NullMarked
package hotplate.host.watchdog;

import org.jspecify.annotations.NullMarked;
