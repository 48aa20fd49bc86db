/**
 * The physics service. ode4j collides boxes, spheres and capsules, and solves contacts and joints.
 * What it would remember between steps is done here instead, from the world's own fields: finding
 * pairs, sleeping, and moving bodies. So are meshes, fast bodies and characters.
 */
@NullMarked
package hotplate.physics;

import org.jspecify.annotations.NullMarked;
