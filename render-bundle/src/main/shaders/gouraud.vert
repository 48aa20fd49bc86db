#version 450
#include "gouraud.glsl"

layout(location = 0) out vec4 sunlit;

void main() {
  Shading at;
  vec4 shaded = shade(at);
  sunlit = shown(shaded.rgb + fromSun(at), shaded.a);
}
