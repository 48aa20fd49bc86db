#version 450
#include "model_vertex.glsl"

layout(location = 8) in vec2 uv;
layout(location = 9) in vec2 secondUv;

layout(push_constant) uniform Sun {
  mat4 worldToClip;
} sun;

layout(location = 0) out vec3 uvAlpha;

void main() {
  gl_Position = sun.worldToClip * vec4(placed(vec3(0), vec4(0)).position, 1);
  uvAlpha = MASKED ? vec3(mapUv(BASE_COLOR, vec4(uv, secondUv)), color.a * primitive.baseColor.a) : vec3(0);
}
