// Lights each vertex, right up to its colour on the display. A software driver pays for every
// uniform at every pixel, so this is several times cheaper there than material.glsl.
#include <hotplate/shading.glsl>
#include <hotplate/tone.glsl>
#include "instance.glsl"

layout(location = 4) in vec4 tint;
layout(location = 5) in vec3 normal;
layout(location = 6) in vec4 color;

layout(push_constant) uniform Finish {
  vec4 color;
  vec3 glow;
  float emission;
  float gloss;
  int lightCount;
  int lights[22];
} finish;

// Places the vertex, and gives the light that leaves it in shadow, with its alpha.
vec4 shade(out Shading at) {
  vec4 paint = color * finish.color * vec4(decodeSrgb(tint.rgb), tint.a);
  at = shadingOf(worldPosition(), worldNormal(normal), paint.rgb, finish.gloss);
  gl_Position = view.worldToClip * vec4(at.position, 1);
  vec3 light = fromSky(at) + paint.rgb * finish.emission + finish.glow;
  if (POINT_LIGHTS) {
    int i = 0;
    do {
      light += i < finish.lightCount ? fromPointLight(at, finish.lights[i]) : vec3(0);
    } while (++i < finish.lightCount);
  }
  return vec4(light, HOTPLATE_SOLID ? 1.0 : paint.a);
}

vec4 shown(vec3 light, float alpha) {
  return vec4(forTarget(light), 1) * alpha;
}
