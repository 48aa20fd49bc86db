#version 450

// Smoke over a multisampled scene: on an edge, each sample ends at its own depth.
layout(set = 1, binding = 0) uniform sampler2DMS depths;

#define Samples vec4
float mean(vec4 four) { return dot(four, vec4(0.25)); }
#include "smoke.glsl"

float depthOf(int index) { return texelFetch(depths, ivec2(gl_FragCoord.xy), index).r; }

void main() {
  outColor = smokeBefore(vec4(depthOf(0), depthOf(1), depthOf(2), depthOf(3)));
}
