#version 450
#include "cover.glsl"

// Lies on the far plane, so it shows only where no mesh was drawn.
layout(location = 0) out vec2 clip;

void main() {
  clip = coverCorner().xy;
  gl_Position = vec4(clip, 1, 1);
}
