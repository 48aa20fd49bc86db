#version 450
#include "air_block.glsl"
#include "cover.glsl"

// The constants go on as varyings, which a software driver reads far faster.
layout(location = 0) out vec4 atNearPlane;
layout(location = 1) flat out vec4 perDepth;
layout(location = 2) flat out vec4 toGrid;
layout(location = 3) flat out vec3 sizes;
layout(location = 4) flat out vec4 stripeColor;
layout(location = 5) flat out vec4 dotColor;
layout(location = 6) flat out vec4 waveColor;

void main() {
  gl_Position = coverCorner();
  atNearPlane = air.clipToWorld * gl_Position;
  perDepth = air.clipToWorld[2];
  toGrid = air.toGrid;
  sizes = air.sizes;
  stripeColor = colorOf(air.stripes);
  dotColor = colorOf(air.dots);
  waveColor = colorOf(air.waves);
}
