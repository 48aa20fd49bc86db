#version 450
#include "air.glsl"

layout(set = 1, binding = 0) uniform sampler2D depths;

void main() {
  float depth = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r;
  vec3 world = worldAt(depth);
  float pixelMetres = view.pixelAngle * distance(world, view.eye);
  vec4 tint = tintAt(world, facing(world, pixelMetres), pixelMetres);
  outColor = depth < 1.0 ? tint : vec4(0);
}
