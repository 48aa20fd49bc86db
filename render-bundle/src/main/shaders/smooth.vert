#version 450
#include "cover.glsl"

layout(push_constant) uniform Screen {
  vec2 pixel;
} screen;

layout(location = 0) flat out ivec2 last;

void main() {
  gl_Position = coverCorner();
  last = ivec2(round(1.0 / screen.pixel)) - 1;
}
