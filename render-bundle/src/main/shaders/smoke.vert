#version 450
#include "cover.glsl"
#include "smoke_block.glsl"

// The constants go on as varyings, which a software driver reads far faster.
layout(location = 0) out vec4 atNearPlane;
layout(location = 1) flat out vec4 perDepth;
layout(location = 2) flat out vec4 region;
layout(location = 3) flat out vec4 sizes;
layout(location = 4) flat out vec3 shadow;

void main() {
  gl_Position = coverCorner();
  atNearPlane = smoke.clipToRegion * gl_Position;
  perDepth = smoke.clipToRegion[2];
  region = regionOf();
  sizes = smoke.sizes;
  shadow = shadowOf();
}
