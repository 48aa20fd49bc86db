#version 450
#include "billboard.glsl"
#include "fire.glsl"

// x from -1 to 1 across the flame, and y from 0 at its base to 1 at its tip; the rest is its halo.
layout(location = 0) out vec2 place;

void main() {
  place = quadCorner(gl_VertexIndex) * vec2(1.6, 0.75) + vec2(0, 0.4);
  vec3 towardEye = normalize(view.eye - fire.base);
  vec3 along = acrossSight(fire.axis, towardEye);
  float height = max(dot(fire.axis, along), 0.8 * length(fire.axis));
  float size = mix(0.35, 1.0, fire.strength);
  vec3 world = fire.base
      + (cross(along, towardEye) * (0.5 * place.x * fire.width) + along * (place.y * height)) * size;
  // Sliding along the line of sight keeps the picture, and lifts the quad out of what is burning.
  world += normalize(view.eye - world) * (0.6 * fire.width);
  gl_Position = view.worldToClip * vec4(world, 1);
}
