#version 450

// Smoke over a scene with one sample a pixel.
layout(set = 1, binding = 0) uniform sampler2D depths;

#define Samples float
float mean(float one) { return one; }
#include "smoke.glsl"

void main() {
  outColor = smokeBefore(texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r);
}
