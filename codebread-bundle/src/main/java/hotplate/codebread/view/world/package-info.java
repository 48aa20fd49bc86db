/** Describes the ship and all aboard it to a scene. A map's y is the scene's z. */
@NullMarked
package hotplate.codebread.view.world;

import org.jspecify.annotations.NullMarked;
