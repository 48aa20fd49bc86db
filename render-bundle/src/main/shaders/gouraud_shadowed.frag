#version 450

layout(set = 1, binding = 0) uniform sampler2DShadow shadowMap;

layout(location = 0) in vec4 sunlit;
layout(location = 1) in vec4 shadowed;
layout(location = 2) in vec4 place;
layout(location = 0) out vec4 outColor;

void main() {
  float share = texture(shadowMap, vec3(place.xy, shadowed.w));
  bool mapped = max(max(abs(place.z), abs(place.w)), shadowed.w) < 1.0;
  outColor = vec4(mix(shadowed.rgb, sunlit.rgb, mapped ? share : 1.0), sunlit.a);
}
