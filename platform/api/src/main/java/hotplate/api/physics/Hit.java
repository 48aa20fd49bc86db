package hotplate.api.physics;

import org.joml.Vector3fc;

/**
 * Where a ray meets a body.
 *
 * @param normal the surface's unit normal, on the ray's side
 * @param distance from the ray's start, in metres
 */
public record Hit(Body body, Vector3fc point, Vector3fc normal, float distance) {}
