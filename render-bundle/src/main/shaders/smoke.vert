#version 450
#include "cover.glsl"

layout(push_constant) uniform Smoke {
  mat4 clipToRegion; // to cells along x and z, and heights from 0 to 1
  ivec4 region;
  vec4 sizes; // 1 over the image's cells; a cell, and the height, in metres
  vec4 sun; // the direction to it in those units, and its strength
} smoke;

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
  region = vec4(smoke.region) + vec4(0.5, 0.5, -0.5, -0.5);
  sizes = smoke.sizes;
  shadow = vec3(smoke.sun.xz / max(smoke.sun.y, 0.3 / smoke.sizes.w), 0.55 * min(smoke.sun.w, 1.0));
}
