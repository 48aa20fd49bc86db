#version 450
#include <hotplate/tone.glsl>
#include "fire.glsl"

layout(set = 2, binding = 0) uniform sampler2D noise;

layout(location = 0) in vec2 place;
layout(location = 0) out vec4 outColor;

void main() {
  vec2 broad = textureLod(noise, place * vec2(0.17, 0.25) + vec2(fire.seed, -0.25 * fire.slide), 0).rg;
  vec2 fine = textureLod(noise, place * vec2(0.36, 0.45) - vec2(fire.seed, 0.75 * fire.slide), 0).gb;
  vec2 gust = (broad * 0.62 + fine * 0.38 - 0.5) * fire.turbulence;

  // A teardrop, pushed about more the higher it gets.
  float rise = clamp(place.y, 0.0, 1.0);
  vec2 bent = place + gust * vec2(1.5, 1.15) * (0.15 + rise);
  float up = bent.y - 0.2;
  vec2 drop = vec2(bent.x / max(0.9 - 0.75 * max(up, 0.0), 0.05), up / (up < 0.0 ? 0.27 : 0.75));
  float heat = 1.0 - length(drop);

  vec2 round = (place - vec2(0, 0.4)) / vec2(1.6, 0.75);
  float margin = max(1.0 - dot(round, round), 0.0);
  float body = smoothstep(0.0, 0.14, heat) * min(margin * 6.0, 1.0);
  float presence = min(fire.strength * 5.0, 1.0);
  vec3 light = mix(fire.edge * 1.4, fire.core * 5.0, heat * heat  * smoothstep(0.0, 0.5, heat));
  // With no bloom pass to follow, the flame paints a glow of its own.
  vec3 halo = DIRECT ? forTarget(fire.edge) * (0.4 * margin * margin * margin * (1.0 - body)) : vec3(0);
  outColor = vec4(forTarget(light) * body + halo, 0.9 * body) * presence;
}
