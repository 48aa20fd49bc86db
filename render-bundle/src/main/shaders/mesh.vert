#version 450
#include <hotplate/tone.glsl>
#include <hotplate/view.glsl>
#include "instance.glsl"

layout(location = 4) in vec4 tint;
layout(location = 5) in vec3 normal;
layout(location = 6) in vec4 color;
layout(location = 7) in vec2 uv;

layout(push_constant) uniform Finish {
  vec4 color;
} finish;

layout(location = 0) out vec4 outPositionU;
layout(location = 1) out vec4 outNormalV;
layout(location = 2) out vec4 outColor;

void main() {
  vec3 world = worldPosition();
  outPositionU = vec4(world, uv.x);
  outNormalV = vec4(worldNormal(normal), uv.y);
  outColor = color * finish.color * vec4(decodeSrgb(tint.rgb), tint.a);
  gl_Position = view.worldToClip * vec4(world, 1);
}
