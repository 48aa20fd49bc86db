/** qubi, a puzzle of a cube on ice: its services, and the game that joins its screens. */
@NullMarked
package hotplate.qubi;

import org.jspecify.annotations.NullMarked;
