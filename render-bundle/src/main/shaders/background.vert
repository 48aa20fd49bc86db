#version 450
#include "cover.glsl"

// Lies on the far plane, so it shows only where no mesh was drawn.
layout(push_constant) uniform Background {
  vec4 color;
} background;

layout(location = 0) out vec4 color;

void main() {
  gl_Position = vec4(coverCorner().xy, 1, 1);
  color = background.color;
}
