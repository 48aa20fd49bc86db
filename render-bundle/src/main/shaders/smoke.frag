#version 450

// Smoke over a scene with one sample a pixel.
layout(set = 1, binding = 0) uniform sampler2D depths;

layout(location = 0) in vec4 atNearPlane;
layout(location = 1) flat in vec4 perDepth;
layout(location = 2) flat in vec4 region;
layout(location = 3) flat in vec4 sizes;
layout(location = 4) flat in vec3 shadow;
layout(location = 0) out vec4 outColor;

#define Samples float
float mean(float one) { return one; }
#include "smoke.glsl"

void main() {
  outColor = smokeBefore(texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r);
}
