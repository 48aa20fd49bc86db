#version 450

layout(location = 0) in vec4 color;
layout(location = 1) in vec2 corner;
layout(location = 0) out vec4 outColor;

void main() {
  float inside = clamp(1.25 - 1.25 * dot(corner, corner), 0.0, 1.0);
  outColor = color * (inside * inside);
}
