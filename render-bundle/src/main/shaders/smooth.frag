#version 450

// Antialiasing after the fact: finds the direction of an edge from four taps, and blurs along it.
layout(set = 2, binding = 0) uniform sampler2D scene;

layout(push_constant) uniform Smoothing {
  vec2 pixel;
} smoothing;

layout(location = 0) in vec2 clip;
layout(location = 0) out vec4 outColor;

vec3 tap(vec2 offset) {
  return textureLod(scene, clip * 0.5 + 0.5 + offset * smoothing.pixel, 0).rgb;
}

float brightness(float x, float y) {
  return dot(tap(vec2(x, y)), vec3(0.3, 0.55, 0.15));
}

void main() {
  float falling = brightness(0.5, 0.5) - brightness(-0.5, -0.5);
  float rising = brightness(0.5, -0.5) - brightness(-0.5, 0.5);
  vec2 along = vec2(rising - falling, rising + falling);
  vec2 size = abs(along);
  vec2 offset = along / (max(size.x, size.y) + 0.04) * 0.5;
  // The nearer an edge runs to an axis, the longer its steps are.
  offset *= clamp(max(size.x, size.y) / (2.0 * min(size.x, size.y) + 0.04), 1.0, 1.8);
  outColor = vec4((tap(offset) + tap(-offset)) / 2.0, 1);
}
