/**
 * Lantern, a whole game in two classes. It uses the scheduler and the air, and brings its own
 * actions, axis, sound and material shader.
 */
@NullMarked
package hotplate.example.lantern;

import org.jspecify.annotations.NullMarked;
