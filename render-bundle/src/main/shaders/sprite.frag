#version 450
#include <hotplate/tone.glsl>

layout(constant_id = 1) const bool DEPTH_ONLY = false;

layout(set = 2, binding = 0) uniform sampler2D sheet; // sRGB, with premultiplied alpha

layout(location = 0) in vec2 uv;
layout(location = 1) flat in vec4 limits; // keep the sprite's neighbours on the sheet out
layout(location = 2) flat in vec4 tint;
layout(location = 0) out vec4 outColor;

void main() {
  vec4 color = tint * texture(sheet, min(max(uv, limits.xy), limits.zw));
  if (DEPTH_ONLY) {
    if (color.a < 0.9) {
      discard;
    }
    color = vec4(0);
  }
  outColor = DIRECT ? color : vec4(decodeSrgb(color.rgb / max(color.a, 1e-4)) * color.a, color.a);
}
