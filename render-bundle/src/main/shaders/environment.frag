#version 450
#include <hotplate/tone.glsl>
#include <hotplate/view.glsl>
#include "environment.glsl"

layout(set = 2, binding = 0) uniform sampler2D panorama;

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 outColor;

void main() {
  vec4 far = view.clipToWorld * vec4(clip, 0.98, 1);
  vec3 direction = turnedToPanorama(normalize(far.xyz / far.w - view.eye), view.environment.xy);
  outColor = vec4(forTarget(textureLod(panorama, panoramaUv(direction), 0).rgb * view.environment.z), 1);
}
