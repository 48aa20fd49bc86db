#version 450
#include "air.glsl"

layout(set = 1, binding = 0) uniform sampler2DMS depths;

// Two opposite samples are enough to soften the tint's edge along the top of a wall.
void main() {
  float first = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r;
  float last = texelFetch(depths, ivec2(gl_FragCoord.xy), 3).r;
  vec3 world = worldAt(first);
  vec3 other = worldAt(last);
  float pixelMetres = view.pixelAngle * distance(world, view.eye);
  vec2 level = facing(world, pixelMetres);
  outColor = first < 1.0 ? tintAt(world, level, pixelMetres) : vec4(0);
  if (distance(world, other) > 4.0 * pixelMetres) {
    outColor = mix(outColor, last < 1.0 ? tintAt(other, level, pixelMetres) : vec4(0), 0.5);
  }
}
