#version 450
#include "smoke_block.glsl"

// Smoke over a multisampled scene: on an edge, each sample ends at its own depth.
layout(local_size_x = 8, local_size_y = 8) in;

layout(set = 0, binding = 0, rgba8) uniform writeonly image2D picture;
layout(set = 1, binding = 0) uniform sampler2DMS depths;
layout(set = 3, binding = 0) uniform sampler2D behind;

vec4 atNearPlane, perDepth, region, sizes;
vec3 shadow;

#define Samples vec4
float mean(vec4 four) { return dot(four, vec4(0.25)); }
#include "smoke.glsl"

void main() {
  ivec2 pixel = smoke.area.xy + ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(pixel, smoke.area.zw))) {
    return;
  }
  vec2 share = (vec2(gl_GlobalInvocationID.xy) + 0.5) / vec2(smoke.area.zw - smoke.area.xy);
  atNearPlane = smoke.clipToRegion * vec4(share * 2.0 - 1.0, 0, 1);
  perDepth = smoke.clipToRegion[2];
  region = regionOf();
  sizes = smoke.sizes;
  shadow = shadowOf();
  vec4 seen = smokeBefore(vec4(texelFetch(depths, pixel, 0).r, texelFetch(depths, pixel, 1).r,
      texelFetch(depths, pixel, 2).r, texelFetch(depths, pixel, 3).r));
  imageStore(picture, pixel, seen + texelFetch(behind, pixel, 0) * (1.0 - seen.a));
}
