#version 450
#include "model.glsl"

layout(constant_id = 1) const int SHADOW_TAPS = 1;

layout(set = 1, binding = 0) uniform sampler2DShadow shadowMap;

layout(location = 0) in vec4 sunlit;
layout(location = 1) in vec4 shadowed;
layout(location = 2) in vec4 place;
layout(location = 3) in vec3 back; // it takes no shadow
layout(location = 0) out vec4 outColor;

void main() {
  outColor = sunlit;
  if (SHADOW_TAPS > 0) {
    float share = texture(shadowMap, vec3(place.xy, shadowed.w));
    bool mapped = max(max(abs(place.z), abs(place.w)), shadowed.w) < 1.0;
    outColor.rgb = mix(shadowed.rgb, sunlit.rgb, mapped ? share : 1.0);
  }
  if (DOUBLE_SIDED && gl_FrontFacing == MIRRORED) {
    outColor.rgb = back;
  }
}
