#version 450
#include "instance.glsl"

layout(push_constant) uniform Sun {
  mat4 worldToClip;
} sun;

void main() {
  gl_Position = sun.worldToClip * vec4(worldPosition(), 1);
}
