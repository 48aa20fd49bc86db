/** Physics for games' tests, and the contract that a physics service is held to. */
@NullMarked
package hotplate.testkit.physics;

import org.jspecify.annotations.NullMarked;
