#version 450
#include <hotplate/view.glsl>

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 tint;
layout(location = 2) in uvec4 region; // the sheet's pixels at the top left and the bottom right

layout(push_constant) uniform Sheet {
  vec2 pixel; // as regions count them
  vec2 halfTexel;
} sheet;

layout(location = 0) out vec2 outUv;
layout(location = 1) flat out vec4 outLimits;
layout(location = 2) flat out vec4 outTint;

void main() {
  gl_Position = view.worldToClip * vec4(position, 1);
  vec4 corners = vec4(region) * sheet.pixel.xyxy;
  outUv = mix(corners.xy, corners.zw, vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1 & 1));
  outLimits = vec4(min(corners.xy, corners.zw) + sheet.halfTexel, max(corners.xy, corners.zw) - sheet.halfTexel);
  outTint = vec4(tint.rgb * tint.a, tint.a);
}
