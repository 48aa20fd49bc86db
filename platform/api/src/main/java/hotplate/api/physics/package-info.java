/**
 * Rigid bodies, joints and characters. A game keeps a {@link hotplate.api.physics.World} and its
 * bodies in its state, like any other field, and attaches the {@link hotplate.api.physics.Physics}
 * service to move them. Units are metres, kilograms, seconds and degrees, with y up.
 *
 * <p>A world and all that is in it are for one thread at a time.
 *
 * <p>The private fields of these classes are in games' snapshots, so their names are a stored
 * format.
 */
@NullMarked
@Version("1.0.0")
package hotplate.api.physics;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
