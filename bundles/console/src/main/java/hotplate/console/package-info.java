/**
 * The developer's loop: a Gogo console on standard input, and a watcher that rebuilds and swaps in
 * what is edited.
 */
@NullMarked
package hotplate.console;

import org.jspecify.annotations.NullMarked;
