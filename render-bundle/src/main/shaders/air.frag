#version 450
#include "air.glsl"

layout(set = 1, binding = 0) uniform sampler2D depths;

void main() {
  float depth = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r;
  vec4 world = worldAt(depth);
  vec2 facing = facingAt(world);
  vec2 gas = gasAt(depth, world, facing);
  if (!DEBUG && gas == vec2(0)) {
    discard;
  }
  outColor = tintOf(gas, world, facing);
  if (DEBUG && depth < 1.0) {
    outColor = withDebug(outColor, world.xz, world.w);
  }
}
