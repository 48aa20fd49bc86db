#version 450
#include "post.glsl"

layout(set = 0, binding = 0, rgba16f) uniform image2D target;

// Blends the next smaller level, blurred, into this one, by the share in the parameter.
void main() {
  if (outsideTarget()) {
    return;
  }
  vec3 own = imageLoad(target, targetPixel()).rgb;
  imageStore(target, targetPixel(), vec4(mix(own, tapCorners(0.75), post.parameter), 1));
}
