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
  // The cofactors turn normals rightly under any scale, but for the sign of a mirror.
  vec3 across = cross(row1.xyz, row2.xyz);
  vec3 turned = vec3(dot(across, normal), dot(cross(row2.xyz, row0.xyz), normal),
      dot(cross(row0.xyz, row1.xyz), normal));
  outPositionU = vec4(world, uv.x);
  outNormalV = vec4(normalize(dot(across, row0.xyz) < 0.0 ? -turned : turned), uv.y);
  outColor = color * finish.color * vec4(decodeSrgb(tint.rgb), tint.a);
  gl_Position = view.worldToClip * vec4(world, 1);
}
