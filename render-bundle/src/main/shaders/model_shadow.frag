#version 450
#include "model.glsl"

// Cuts a masked material's holes out of its shadow. Other materials have no fragment shader.
layout(set = 2, binding = 0) uniform sampler2D baseColorMap;

layout(location = 0) in vec3 uvAlpha;

void main() {
  if (uvAlpha.z * (HAS_MAP(BASE_COLOR) ? texture(baseColorMap, uvAlpha.xy).a : 1.0) < primitive.cutoff) {
    discard;
  }
}
