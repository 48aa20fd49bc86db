/** Sprites in the world: a frame's list of them, their order, and the pass that draws them. */
@NullMarked
package hotplate.render.sprite;

import org.jspecify.annotations.NullMarked;
