#version 450
#include <hotplate/tone.glsl>
#include "post.glsl"

layout(constant_id = 1) const bool MAPS = true; // not for a frame of sprites

layout(set = 0, binding = 0, rgba8) uniform writeonly image2D target;
layout(set = 2, binding = 0) uniform sampler2D scene;

// Adds the bloom in the source, as strongly as the parameter says, and maps the sum to the display.
void main() {
  if (outsideTarget()) {
    return;
  }
  vec3 light = texelFetch(scene, targetPixel(), 0).rgb + tap(0, 0) * post.parameter;
  imageStore(target, targetPixel(), vec4(encodeSrgb(MAPS ? toneMap(light) : min(light, 1.0)), 1));
}
