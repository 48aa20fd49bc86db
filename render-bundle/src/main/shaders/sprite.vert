#version 450
#include "billboard.glsl"

layout(constant_id = 1) const bool DEPTH_ONLY = false;

layout(location = 0) in vec3 place;
layout(location = 1) in vec3 across;
layout(location = 2) in vec3 up;
layout(location = 3) in vec2 pivot;
// The sheet's pixels at the top left and the bottom right. The top bit of x marks a billboard.
layout(location = 4) in uvec4 region;
layout(location = 5) in vec4 tint;

layout(push_constant) uniform Sheet {
  vec2 pixel; // as regions count them
  vec2 halfTexel;
} sheet;

layout(location = 0) out vec2 outUv;
layout(location = 1) flat out vec4 outLimits;
layout(location = 2) flat out vec4 outTint;

void main() {
  vec2 corner = quadCorner(gl_VertexIndex) * 0.5 + 0.5;
  vec3 offset = across * (corner.x - pivot.x) + up * (pivot.y - corner.y);
  if (region.x > 0x7fff) {
    offset = mat3(view.right, view.up, cross(view.right, view.up)) * offset;
  }
  gl_Position = view.worldToClip * vec4(place + offset, 1);
  // A little way back, so that a flame or a spark at the very depth of a sprite shows.
  gl_Position.z += DEPTH_ONLY ? 1e-4 * gl_Position.w : 0.0;
  vec4 corners = vec4(region & 0x7fff) * sheet.pixel.xyxy;
  outUv = mix(corners.xy, corners.zw, corner);
  outLimits = vec4(min(corners.xy, corners.zw) + sheet.halfTexel, max(corners.xy, corners.zw) - sheet.halfTexel);
  outTint = vec4(tint.rgb * tint.a, tint.a);
}
