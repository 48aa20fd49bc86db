#version 450
#include <hotplate/tone.glsl>
#include <hotplate/view.glsl>
#include "model_vertex.glsl"

layout(location = 8) in vec4 tint;
layout(location = 9) in vec3 normal;
layout(location = 10) in vec2 uv;
layout(location = 11) in vec2 secondUv;
layout(location = 12) in vec4 tangent;

layout(location = 0) out vec4 outPositionOpacity;
layout(location = 1) out vec3 outNormal;
layout(location = 2) out vec4 outColor;
layout(location = 3) out vec4 outUvs;
layout(location = 4) out vec4 outTangent;

void main() {
  Vertex vertex = placed(normal, tangent);
  outPositionOpacity = vec4(vertex.position, tint.a);
  outNormal = normalize(vertex.normal);
  outColor = color * primitive.baseColor * vec4(decodeSrgb(tint.rgb), 1);
  outUvs = vec4(uv, secondUv);
  outTangent = TANGENTS ? vec4(normalize(vertex.tangent.xyz), vertex.tangent.w) : vec4(0);
  gl_Position = view.worldToClip * vec4(vertex.position, 1);
}
