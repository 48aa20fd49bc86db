#version 450
#include "post.glsl"

layout(set = 0, binding = 0, rgba16f) uniform writeonly image2D target;
layout(set = 2, binding = 0) uniform sampler2D level;

// Blends the next smaller level, blurred, with this one, by the share in the parameter.
void main() {
  if (outsideTarget()) {
    return;
  }
  vec3 own = texelFetch(level, targetPixel(), 0).rgb;
  imageStore(target, targetPixel(), vec4(mix(own, tapCorners(0.75), post.parameter), 1));
}
