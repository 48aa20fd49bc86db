/** All that is drawn flat over the ship. A symbol or a word goes with every colour that matters. */
@NullMarked
package hotplate.codebread.view.hud;

import org.jspecify.annotations.NullMarked;
