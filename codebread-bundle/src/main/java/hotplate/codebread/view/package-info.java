/** Draws and sounds the game. It reads the rules' state, and changes none of it. */
@NullMarked
package hotplate.codebread.view;

import org.jspecify.annotations.NullMarked;
