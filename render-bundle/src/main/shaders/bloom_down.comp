#version 450
#include "post.glsl"

layout(set = 0, binding = 0, rgba16f) uniform writeonly image2D target;

// Halves the picture, keeping only the light above the threshold in the parameter.
void main() {
  if (outsideTarget()) {
    return;
  }
  vec3 light = min(mix(tapCorners(1.0), tap(0, 0), 0.2), 32.0);
  float peak = max(max(light.r, light.g), max(light.b, 1e-4));
  imageStore(target, targetPixel(), vec4(light * max(1.0 - post.parameter / peak, 0.0), 1));
}
