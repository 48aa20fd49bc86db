/** The game's sounds, all synthesised, and how they reach the players through the ship's air. */
@NullMarked
package hotplate.codebread.view.sound;

import org.jspecify.annotations.NullMarked;
