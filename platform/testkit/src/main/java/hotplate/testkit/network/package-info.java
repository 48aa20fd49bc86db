/** Private networks for tests on Linux. No packet can pass between them and the machine's own. */
@NullMarked
package hotplate.testkit.network;

import org.jspecify.annotations.NullMarked;
