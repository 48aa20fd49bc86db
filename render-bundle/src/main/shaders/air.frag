#version 450

// The air overlay over a scene with one sample a pixel.
layout(set = 1, binding = 0) uniform sampler2D depths;

layout(location = 0) in vec4 atNearPlane;
layout(location = 1) flat in vec4 perDepth;
layout(location = 2) flat in vec4 toGrid;
layout(location = 3) flat in vec3 sizes;
layout(location = 4) flat in vec4 stripeColor;
layout(location = 5) flat in vec4 dotColor;
layout(location = 6) flat in vec4 waveColor;
layout(location = 0) out vec4 outColor;

#include "air.glsl"

void main() {
  float depth = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r;
  vec4 world = placeOf(atNearPlane + perDepth * depth);
  vec2 facing = facingOf(world, dFdx(world.xyz), dFdy(world.xyz));
  vec3 gas = gasAt(depth, world, facing);
  if (!DEBUG && gas == vec3(0)) {
    discard;
  }
  outColor = tintOf(gas, depth, world, facing);
}
