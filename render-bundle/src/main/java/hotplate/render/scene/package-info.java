/** A frame as the game describes it, kept in the form that the passes draw from. */
@NullMarked
package hotplate.render.scene;

import org.jspecify.annotations.NullMarked;
