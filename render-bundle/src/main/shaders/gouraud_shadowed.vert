#version 450
#include "gouraud.glsl"

layout(location = 0) out vec4 sunlit;
layout(location = 1) out vec4 shadowed; // w is the depth in the shadow map
layout(location = 2) out vec4 place; // in the map, and then from -1 to 1 within this view's part

void main() {
  Shading at;
  vec4 shaded = shade(at);
  vec3 inMap = shadowPlace(at);
  sunlit = shown(shaded.rgb + fromSun(at), shaded.a);
  shadowed = vec4(shown(shaded.rgb, shaded.a).rgb, inMap.z);
  vec4 area = view.shadowArea;
  place = vec4(inMap.xy, (inMap.xy - area.xy) / (area.zw - area.xy) * 2.0 - 1.0);
}
