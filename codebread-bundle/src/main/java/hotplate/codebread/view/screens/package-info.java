/** Draws the screens round a shift: the shift select, the pause screen and the results. */
@NullMarked
package hotplate.codebread.view.screens;

import org.jspecify.annotations.NullMarked;
