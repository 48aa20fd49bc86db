#version 450

layout(location = 0) in vec4 sunlit;
layout(location = 0) out vec4 outColor;

void main() {
  outColor = sunlit;
}
