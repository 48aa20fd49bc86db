#version 450
#include "air_block.glsl"

// The air overlay over a multisampled scene: on an edge, each sample finds its own air.
layout(local_size_x = 8, local_size_y = 8) in;

layout(set = 0, binding = 0, rgba8) uniform writeonly image2D picture;
layout(set = 1, binding = 0) uniform sampler2DMS depths;
layout(set = 3, binding = 0) uniform sampler2D untinted;

#define toGrid air.toGrid
#define sizes air.sizes
#define stripeColor colorOf(air.stripes)
#define dotColor colorOf(air.dots)
#define waveColor colorOf(air.waves)
#include "air.glsl"

// Vulkan's standard places of four samples.
const vec2 SAMPLES[4] = {{0.375, 0.125}, {0.875, 0.375}, {0.125, 0.625}, {0.625, 0.875}};

vec4 placeAt(ivec2 pixel, int index, out float depth) {
  depth = texelFetch(depths, clamp(pixel, air.area.xy, air.area.zw - 1), index).r;
  vec2 share = (vec2(pixel - air.area.xy) + SAMPLES[index]) / vec2(air.area.zw - air.area.xy);
  return placeOf(air.clipToWorld * vec4(share * 2.0 - 1.0, depth, 1));
}

// A step along the surface, taken on the side where the depth does not jump.
vec3 stepAlong(vec4 world, ivec2 pixel, ivec2 axis, int index) {
  float depth;
  vec3 ahead = placeAt(pixel + axis, index, depth).xyz - world.xyz;
  vec3 behind = world.xyz - placeAt(pixel - axis, index, depth).xyz;
  return dot(ahead, ahead) < dot(behind, behind) ? ahead : behind;
}

vec4 tintAt(ivec2 pixel, int index) {
  float depth;
  vec4 world = placeAt(pixel, index, depth);
  vec2 facing = facingOf(world, stepAlong(world, pixel, ivec2(1, 0), index), stepAlong(world, pixel, ivec2(0, 1), index));
  return tintOf(gasAt(depth, world, facing), depth, world, facing);
}

void main() {
  ivec2 pixel = air.area.xy + ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(pixel, air.area.zw))) {
    return;
  }
  // Two opposite samples are enough to soften the tint's edge along the top of a wall.
  vec4 tint = (tintAt(pixel, 0) + tintAt(pixel, 3)) / 2.0;
  vec4 under = texelFetch(untinted, pixel, 0);
  imageStore(picture, pixel, tint.a > 0.0 ? tint + under * (1.0 - tint.a) : under);
}
