#version 450
#include "air.glsl"

layout(set = 1, binding = 0) uniform sampler2DMS depths;

// Two opposite samples are enough to soften the tint's edge along the top of a wall.
void main() {
  float depth = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r;
  float otherDepth = texelFetch(depths, ivec2(gl_FragCoord.xy), 3).r;
  vec4 world = worldAt(depth);
  vec4 other = worldAt(otherDepth);
  vec2 facing = facingAt(world);
  vec2 gas = gasAt(depth, world, facing);
  if (abs(world.w - other.w) > 3.0 * sizes.x * world.w) {
    gas = mix(gas, gasAt(otherDepth, other, facing), 0.5);
  }
  if (!DEBUG && gas == vec2(0)) {
    discard;
  }
  outColor = tintOf(gas, world, facing);
  if (DEBUG && depth < 1.0) {
    outColor = withDebug(outColor, world.xz, world.w);
  }
}
